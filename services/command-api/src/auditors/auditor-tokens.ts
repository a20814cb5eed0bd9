import { timingSafeEqual } from 'node:crypto';
import { Secret, Settings } from '@chalkpost/config';
import { Injectable } from '@nestjs/common';
import { parse, stringify } from 'uuid';

export const AUDITOR_PREFIX = 'audit_';

const VERSION = 1;
const CLAIM_BYTES = 17;
const SIGNATURE_BYTES = 16;
const TOKEN = new RegExp(`^${AUDITOR_PREFIX}([\\w-]{44})$`);

/**
 * After the prefix: version (1 byte), link (16) and the start of an HMAC (16), in base64url.
 * The log holds only the link's id, so a copy of the history opens nothing.
 */
@Injectable()
export class AuditorTokens {
  constructor(
    private readonly secret: Secret,
    private readonly settings: Settings,
  ) {}

  /** A browser sends the fragment to nobody, so the token is in no proxy's log and in no referrer. */
  urlFor(linkId: string): string {
    const claim = Buffer.from([VERSION, ...parse(linkId)]);
    const token = Buffer.concat([claim, this.sign(claim)]).toString('base64url');
    return `${this.settings.publicUrl}/audit#${AUDITOR_PREFIX}${token}`;
  }

  linkIdOf(token: string): string | undefined {
    const encoded = TOKEN.exec(token)?.[1];
    if (!encoded) return undefined;
    const bytes = Buffer.from(encoded, 'base64url');
    const claim = bytes.subarray(0, CLAIM_BYTES);
    const ours = timingSafeEqual(bytes.subarray(CLAIM_BYTES), this.sign(claim)) && claim[0] === VERSION;
    return ours ? stringify(claim, 1) : undefined;
  }

  private sign(claim: Buffer): Buffer {
    return this.secret.sign('auditor-links', claim).subarray(0, SIGNATURE_BYTES);
  }
}
