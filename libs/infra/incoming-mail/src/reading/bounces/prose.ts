import type { ReportParts } from './report-parts';
import { ACCEPTANCE, TEMPORARY_FAILURE, REFUSAL } from './reply-codes';

/** Servers try for at least this long before they tell of a delay. */
const AT_ONCE = 10 * 60_000;
const ADDRESS = /[^\s@]@[^\s@]/;

const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join('|'), 'i');

/** Without status fields, a warning can have the very shape and codes of a bounce. Only its words differ. */
const STILL_TRYING = anyOf(
  '\\bdelay(ed)?\\b|postponed|warning( message)? only|only a (warning|temporary)|^warning\\b|not yet been delivered',
  'will (be retried|retry|(keep|continue) (on )?(trying|to try))|(not|n.t) (need|have) to re-?send',
  'verzöger|retard|retras|demora|ritard|atras|vertraag|vertraging|fördröj|forsink|opóźni|задерж|遅延|遅れ|延迟',
);
/** It may go on to quote the other server, which spoke of a delay. */
const GAVE_UP = anyOf('(have|has|.ve) given up', 'not going to try again');
const OTHER_NEWS = anyOf(
  '\\bsuccessful|(has been|was) (delivered|relayed|read|displayed|quarantined)',
  '(abuse|feedback|forensic|authentication failure) report|DMARC results',
  '\\b(is|being|been) held|awaiting (\\w+ )?approval|awaits (\\w+ )?approval',
);
const GIVEN_UP = anyOf(
  'permanent|fatal|giv(en|ing) up|\\bfailed\\b|failure notice|aborted|undeliver|returned mail',
  'unable to deliver|(could(n.t| not)|cannot) be delivered',
);

export interface Context {
  subject: string;
  writtenAt: number;
  /** The headers show a mail server by more than the null sender, which out-of-office replies use too. */
  isFromServer: boolean;
}

/** Whether the text of a report without status fields says that its server has given up. */
export function hasFailedInProse({ words, status, returned }: ReportParts, context: Context): boolean {
  // A report's subject often repeats the original subject after a colon, and so may a line of its body.
  const body = withoutAddresses(words.replace(/^[ \t]{0,8}Subject:.*/gim, ''));
  const said = `${withoutAddresses(context.subject.split(':')[0] ?? '')} ${body}`;
  if (STILL_TRYING.test(said) && !GAVE_UP.test(said)) return false;
  if (REFUSAL.test(said)) return true;
  if (ACCEPTANCE.test(said) || OTHER_NEWS.test(said)) return false;
  if (!ADDRESS.test(`${words} ${status ?? ''}`)) return context.isFromServer && GIVEN_UP.test(body);
  if (GIVEN_UP.test(said)) return true;

  // In any language: a server has sent the message straight back, and names an address.
  const isLate = context.writtenAt - (returned?.sentAt ?? NaN) > AT_ONCE;
  const isSentBack = context.isFromServer && returned !== undefined;
  return isSentBack && !isLate && !TEMPORARY_FAILURE.test(said);
}

/** Joins the text into one line and removes addresses, which can contain any word. */
function withoutAddresses(text: string): string {
  return text
    .split(/\s+/)
    .filter((word) => !word.includes('@'))
    .join(' ');
}
