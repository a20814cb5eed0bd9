import { storable } from '@chalkpost/domain';
import type { Email } from 'postal-mime';
import { readHeading } from './heading';
import { bytesOf, parseMime } from './mime';

export interface Bounce {
  /** Of the message that did not arrive. */
  messageId: string;
  diagnostic: string;
}

/** The report and the returned headers come first, so the start of a bounce is enough. */
export const BOUNCE_BYTES = 256 * 1024;
const LONGEST_DIAGNOSTIC = 1_000;
const NO_REASON = 'The mail server gave up, and gave no reason.';

const STATUS_PART = /^message\/(global-)?delivery-status$/;
const RETURNED_PART = /^(message\/(rfc822|global)|text\/rfc822)(-headers)?$/;
const MESSAGE_ID = /^[ >]{0,4}Message-ID:\s{0,20}<([^<>\s]{1,500})>/im;

/** For a message whose nature is `report`. Undefined unless a server has given up for good. */
export async function readBounce(source: Buffer): Promise<Bounce | undefined> {
  const email = await parseMime(source.subarray(0, BOUNCE_BYTES));
  if (!email) return undefined;
  const partOf = (type: RegExp): Buffer | undefined =>
    email.attachments.filter(({ mimeType }) => type.test(mimeType)).map(bytesOf)[0];
  const [status, returned] = [partOf(STATUS_PART), partOf(RETURNED_PART)];

  const diagnostic = status ? failureInStatus(status.toString()) : failureInWords(email);
  const messageId = returned
    ? (await readHeading(returned)).messageId
    : (MESSAGE_ID.exec(email.text ?? '')?.[1] ?? /<([^<>]{1,500})>/.exec(email.inReplyTo ?? '')?.[1]);
  if (!diagnostic || !messageId) return undefined;
  return storable({
    messageId,
    diagnostic: diagnostic.replace(/\s+/g, ' ').trim().slice(0, LONGEST_DIAGNOSTIC),
  });
}

/** RFC 3464: a block of fields for each recipient. */
function failureInStatus(status: string): string | undefined {
  const blocks = status
    .replaceAll('\r', '')
    .replace(/\n[ \t]+/g, ' ')
    .split('\n\n');
  const failed = blocks.find((block) => /^Action: *failed\b/im.test(block));
  if (!failed) return undefined;
  const said = /^Diagnostic-Code:(?: ?[\w-]{1,40};)?(.+)/im.exec(failed) ?? /^Status:(.+)/im.exec(failed);
  return said?.[1]?.trim() || NO_REASON;
}

const GIVEN_UP = /permanent (error|failure)|unable to deliver|could not be delivered|undeliverable/i;
const STILL_TRYING = /\bdelay(ed)?\b|\bwarning\b|not yet been delivered|will (retry|keep trying|be retried)/i;
const RETURNED_FROM = /^(-{3}.{0,80}\b(copy|original|below)\b|Return-Path:|Received:)/im;
const SMTP_REFUSAL = /\b5\d\d[ :-].*(\n[ \t]+\S.*){0,3}/;

/** Exim, qmail and others write prose. What follows it is our own message, whose words must not count. */
function failureInWords({ text = '', subject = '', headers }: Email): string | undefined {
  const [words = ''] = text.slice(0, 10_000).split(RETURNED_FROM);
  const hasFailed =
    headers.some(({ key }) => key === 'x-failed-recipients') ||
    (GIVEN_UP.test(words) && !STILL_TRYING.test(`${subject} ${words}`));
  return hasFailed ? (SMTP_REFUSAL.exec(words)?.[0] ?? (words.trim() || NO_REASON)) : undefined;
}
