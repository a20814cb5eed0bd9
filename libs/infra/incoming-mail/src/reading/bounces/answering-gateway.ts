import { addressKey } from '@chalkpost/contract';
import type { Email } from 'postal-mime';
import type { ReportParts } from './report-parts';
import { hasFailedInProse, type Context } from './prose';
import { BOTH_CODES, REFUSAL, SMTP_COMMAND } from './reply-codes';
import { statusFromFields, type DeliveryStatus } from './status-fields';

/** What is known about the sent mail that an incoming message responds to. */
export interface Answered {
  /** Where that mail went. */
  addressee: string;
  /** The message came to a student's reply address, as their replies do. A bounce goes to the envelope's sender. */
  hasToken: boolean;
}

/** For a message that is marked as automatic, as an out-of-office reply from another address would be too. */
export function statusFromAutoReply(
  parts: ReportParts,
  { addressee }: Answered,
  context: Context,
): DeliveryStatus {
  const { words, status = '', returned } = parts;
  const hasFailed =
    refusalOf(addressee, words) !== undefined ||
    (names(addressee, words) && returned !== undefined && hasFailedInProse(parts, context));
  return statusFromFields(status) ?? statusFromFields(words) ?? { hasFailed };
}

/**
 * Some gateways write a bounce that looks like a person's reply. A real reply that is mistaken for a bounce
 * would be lost, so the more a message looks like a person's, the more explicit its refusal must be.
 */
export function statusFromApparentReply(
  email: Email,
  parts: ReportParts,
  answered: Answered,
): DeliveryStatus {
  const { words, status = '', hasFiles, hasQuote } = parts;
  // Mail clients give their user's name and References, and replies go to the reply address.
  const signsOfPerson = [email.from?.name, email.references, answered.hasToken].filter(Boolean).length;
  if (signsOfPerson > 1 || hasFiles || hasQuote) return { hasFailed: false };
  const refusal = refusalOf(answered.addressee, words);
  const hasFailed = refusal === 'transcript' || (refusal === 'code' && signsOfPerson === 0);
  return statusFromFields(status) ?? { hasFailed };
}

function refusalOf(addressee: string, words: string): 'transcript' | 'code' | undefined {
  const refusal = REFUSAL.exec(words)?.[0];
  if (!refusal || !names(addressee, words)) return undefined;
  if (BOTH_CODES.test(words) || SMTP_COMMAND.test(words)) return 'transcript';
  return /^55[0-4]/.test(refusal) && names(addressee, refusal) ? 'code' : undefined;
}

function names(address: string, text: string): boolean {
  return [address.toLowerCase(), addressKey(address)].some((form) => text.toLowerCase().includes(form));
}
