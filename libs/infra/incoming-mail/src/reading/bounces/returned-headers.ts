import { OWN_ID_FIELD } from '../heading';

/** What a report's copy of the headers says of the message that it is about. */
export interface Returned {
  /** The id that Chalkpost gave it, if the copy has that, and otherwise its Message-ID. */
  id: string;
  /** The To field, in lower case. */
  to: string;
  sentAt: number;
}

/** Servers indent the copy, or mark it as a quote. */
const MARGIN = '^[ \\t>|]{0,8}';
const idField = (name: string): RegExp =>
  new RegExp(`${MARGIN}${name}:[\\s>|]{0,20}(?:<([^<>]{1,500})>|([^<>\\s]{1,500}))`, 'im');
const MESSAGE_ID = idField('Message-ID');
const OWN_ID = idField(OWN_ID_FIELD);
const TO = new RegExp(`${MARGIN}To:(.*(?:\\n[ \\t].*)?)`, 'im');
const DATE = new RegExp(`${MARGIN}Date:(.{1,80})`, 'im');
const TRACE_FIELD = new RegExp(`${MARGIN}(Return-Path|(X-)?Received|DKIM-Signature):`, 'im');

/**
 * Returns the text's length if it holds no returned headers. A lone id may stand above the reason, so it is
 * only the fallback.
 */
export function startOfReturned(text: string): number {
  return (TRACE_FIELD.exec(text) ?? MESSAGE_ID.exec(text) ?? OWN_ID.exec(text))?.index ?? text.length;
}

/**
 * Reads only the first message's own id, and not its References. A teacher's own mail can answer or enclose
 * one of Chalkpost's, and its bounce says nothing about that one.
 */
export function returnedHeaders(text: string): Returned | undefined {
  const blocks = text
    .split(/\n[ \t>|]{0,8}\n/)
    .filter((block) => MESSAGE_ID.test(block) || OWN_ID.test(block));
  const [first] = blocks;
  if (first === undefined) return undefined;
  const messageId = idIn(first, MESSAGE_ID);
  // A few of the fields may be listed first, and all of them further down.
  const copies = blocks.filter((block) => idIn(block, MESSAGE_ID) === messageId).join('\n');
  return {
    id: idIn(copies, OWN_ID) ?? messageId ?? '',
    to: TO.exec(copies)?.[1]?.toLowerCase() ?? '',
    sentAt: Date.parse(DATE.exec(copies)?.[1] ?? ''),
  };
}

function idIn(block: string, field: RegExp): string | undefined {
  const [, bracketed, bare] = field.exec(block) ?? [];
  return bracketed?.replace(/\s/g, '') ?? bare;
}
