import { addressKey, isSameAddress } from '@chalkpost/contract';
import { storable } from '@chalkpost/rules';
import type { Email } from 'postal-mime';
import { verdictOnRobot, verdictOnSeemingReply, type Answered } from './bounces/answering-gateway';
import { noticeIn, type Notice } from './bounces/notice';
import { hasFailedInProse } from './bounces/prose';
import { REFUSAL } from './bounces/reply-codes';
import { verdictOfStatus, type Verdict } from './bounces/status-fields';
import { isAboutSender } from './bounces/whose-fault';
import { readHeading, type Heading } from './heading';
import { parseMime } from './mime';
import { isFromServer, isRejection } from './nature';

export interface Bounce {
  /** The id that Chalkpost gave the undelivered message, even if a server has replaced its Message-ID. */
  messageId: string;
  diagnostic: string;
  /** `server` if the refusal is about the sender, and so says nothing against the address. */
  fault: 'recipient' | 'server';
}

/** The report and the returned headers come first, so the start of a bounce is enough. */
export const BOUNCE_BYTES = 256 * 1024;
const LONGEST_DIAGNOSTIC = 1_000;
const NO_REASON = 'The mail server gave up, and gave no reason.';

/**
 * Returns undefined unless a server reports a permanent failure. A message whose nature is not `report` can
 * be a bounce only if `answered` is given.
 */
export async function readBounce(source: Buffer, answered?: Answered): Promise<Bounce | undefined> {
  const outer = await open(source.subarray(0, BOUNCE_BYTES));
  const opened = outer && ((await reportInside(outer)) ?? outer);
  if (!opened) return undefined;

  const { heading, notice } = opened;
  const verdict = verdictOn(opened, answered);
  const messageId = notice.returned?.id || heading.answers[0];
  if (!verdict.hasFailed || !messageId) return undefined;
  const reason = verdict.reason || REFUSAL.exec(notice.words)?.[0] || verdict.code || notice.words;
  const diagnostic = reason.replace(/\s+/g, ' ').trim().slice(0, LONGEST_DIAGNOSTIC) || NO_REASON;
  const fault = isAboutSender(`${diagnostic} ${verdict.code ?? ''}`) ? 'server' : 'recipient';
  return storable({ messageId, diagnostic, fault });
}

interface Opened {
  email: Email;
  heading: Heading;
  notice: Notice;
}

async function open(source: Buffer): Promise<Opened | undefined> {
  const email = await parseMime(source);
  return email && { email, heading: await readHeading(source), notice: noticeIn(email, source) };
}

/** A filter on the way may have wrapped the report in a message of its own. */
async function reportInside({ heading, notice }: Opened): Promise<Opened | undefined> {
  if (heading.nature !== 'report' || notice.status !== undefined || !notice.enclosed) return undefined;
  const inner = await open(notice.enclosed);
  return inner?.heading.nature === 'report' && inner.notice.status ? inner : undefined;
}

function verdictOn({ email, heading, notice }: Opened, answered?: Answered): Verdict {
  const { nature, subject, date } = heading;
  const from = heading.from.toLowerCase();
  const field = (name: string): string | undefined => email.headers.find(({ key }) => key === name)?.value;
  if (notice.isOtherReport) return { hasFailed: isRejection(field) };
  const context = { subject, writtenAt: Date.parse(date), isFromServer: isFromServer(field, from) };
  if (nature !== 'report') {
    if (!answered || isSameAddress(from, answered.addressee)) return { hasFailed: false };
    return nature === 'human'
      ? verdictOnSeemingReply(email, notice, answered)
      : verdictOnRobot(notice, answered, context);
  }

  const stated = verdictOfStatus(notice.status ?? '') ?? verdictOfStatus(notice.words);
  if (stated) return stated;
  if (field('x-failed-recipients')) return { hasFailed: true };
  // The mailbox itself has answered, so the message got there.
  if (!context.isFromServer && [from, addressKey(from)].some((form) => notice.returned?.to.includes(form)))
    return { hasFailed: false };
  return { hasFailed: hasFailedInProse(notice, context) };
}
