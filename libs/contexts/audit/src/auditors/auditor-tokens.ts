import { Secret, Settings } from '@chalkpost/config';
import { Injectable } from '@nestjs/common';
import { parse, stringify } from 'uuid';

export const AUDITOR_PREFIX = 'audit_';

const VERSION = 1;
const CLAIM_BYTES = 17;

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
    const token = this.secret.tokenFor('auditor-links', claim);
    return `${this.settings.publicUrl}/audit#${AUDITOR_PREFIX}${token}`;
  }

  linkIdOf(token: string): string | undefined {
    if (!token.startsWith(AUDITOR_PREFIX)) return undefined;
    const claim = this.secret.claimIn('auditor-links', token.slice(AUDITOR_PREFIX.length), CLAIM_BYTES);
    return claim?.[0] === VERSION ? stringify(claim, 1) : undefined;
  }
}
