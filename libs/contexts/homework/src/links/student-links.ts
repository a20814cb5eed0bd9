import type { Secret } from '@chalkpost/config';
import type { Reader } from '@chalkpost/roster';
import { parse, stringify } from 'uuid';

/** A purpose is stored as its place in this list. */
const purposes = ['hand-in', 'view', 'unsubscribe', 'unsubscribe-guardian'] as const;

export interface StudentLink {
  purpose: (typeof purposes)[number];
  instanceId: string;
  personId: string;
  generation: number;
}

const VERSION = 1;
const CLAIM_BYTES = 38;

/**
 * A token is permanent once mailed, so this layout must always be readable: version (1 byte), purpose (1),
 * instance (16), person (16), link generation (4) and the start of an HMAC (16), in base64url.
 * It is for URLs: at 72 characters of mixed case, it does not fit in a mail address.
 */
export class StudentLinks {
  constructor(
    private readonly secret: Secret,
    private readonly publicUrl: string,
  ) {}

  urlFor({ purpose, instanceId, personId, generation }: StudentLink): string {
    const claim = Buffer.alloc(CLAIM_BYTES);
    claim.set([VERSION, purposes.indexOf(purpose), ...parse(instanceId), ...parse(personId)]);
    claim.writeUInt32BE(generation, 34);
    return `${this.publicUrl}/s/${this.secret.tokenFor('student-links', claim)}`;
  }

  /** A guardian's links can only show the homework, and end the guardian's own copies. */
  forReader(reader: Reader, link: Omit<StudentLink, 'purpose'>): { page: string; unsubscribe: string } {
    const isStudent = reader === 'student';
    return {
      page: this.urlFor({ ...link, purpose: isStudent ? 'hand-in' : 'view' }),
      unsubscribe: this.urlFor({ ...link, purpose: isStudent ? 'unsubscribe' : 'unsubscribe-guardian' }),
    };
  }

  read(token: string): StudentLink | undefined {
    const claim = this.secret.claimIn('student-links', token, CLAIM_BYTES);
    const purpose = claim && purposes[claim.readUInt8(1)];
    if (claim?.[0] !== VERSION || !purpose) return undefined;
    return {
      purpose,
      instanceId: stringify(claim, 2),
      personId: stringify(claim, 18),
      generation: claim.readUInt32BE(34),
    };
  }
}
