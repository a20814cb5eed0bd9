import { addressKey, isSameAddress } from '@chalkpost/contract';
import { storable } from '@chalkpost/rules';
import type { Email } from 'postal-mime';
import { statusFromAutoReply, statusFromApparentReply, type Answered } from './bounces/answering-gateway';
import { reportPartsOf, type ReportParts } from './bounces/report-parts';
import { hasFailedInProse } from './bounces/prose';
import { REFUSAL } from './bounces/reply-codes';
import { statusFromFields, type DeliveryStatus } from './bounces/status-fields';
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

  const { heading, parts } = opened;
  const delivery = statusOf(opened, answered);
  const messageId = parts.returned?.id || heading.answers[0];
  if (!delivery.hasFailed || !messageId) return undefined;
  const reason = delivery.reason || REFUSAL.exec(parts.words)?.[0] || delivery.code || parts.words;
  const diagnostic = reason.replace(/\s+/g, ' ').trim().slice(0, LONGEST_DIAGNOSTIC) || NO_REASON;
  const fault = isAboutSender(`${diagnostic} ${delivery.code ?? ''}`) ? 'server' : 'recipient';
  return storable({ messageId, diagnostic, fault });
}

interface Opened {
  email: Email;
  heading: Heading;
  parts: ReportParts;
}

async function open(source: Buffer): Promise<Opened | undefined> {
  const email = await parseMime(source);
  return email && { email, heading: await readHeading(source), parts: reportPartsOf(email, source) };
}

/** A filter on the way may have wrapped the report in a message of its own. */
async function reportInside({ heading, parts }: Opened): Promise<Opened | undefined> {
  if (heading.nature !== 'report' || parts.status !== undefined || !parts.enclosed) return undefined;
  const inner = await open(parts.enclosed);
  return inner?.heading.nature === 'report' && inner.parts.status ? inner : undefined;
}

function statusOf({ email, heading, parts }: Opened, answered?: Answered): DeliveryStatus {
  const { nature, subject, date } = heading;
  const from = heading.from.toLowerCase();
  const field = (name: string): string | undefined => email.headers.find(({ key }) => key === name)?.value;
  if (parts.isOtherReport) return { hasFailed: isRejection(field) };
  const context = { subject, writtenAt: Date.parse(date), isFromServer: isFromServer(field, from) };
  if (nature !== 'report') {
    if (!answered || isSameAddress(from, answered.addressee)) return { hasFailed: false };
    return nature === 'human'
      ? statusFromApparentReply(email, parts, answered)
      : statusFromAutoReply(parts, answered, context);
  }

  const stated = statusFromFields(parts.status ?? '') ?? statusFromFields(parts.words);
  if (stated) return stated;
  if (field('x-failed-recipients')) return { hasFailed: true };
  // The mailbox itself has answered, so the message got there.
  if (!context.isFromServer && [from, addressKey(from)].some((form) => parts.returned?.to.includes(form)))
    return { hasFailed: false };
  return { hasFailed: hasFailedInProse(parts, context) };
}
