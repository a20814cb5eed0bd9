import { storable } from '@chalkpost/rules';
import PostalMime, { addressParser } from 'postal-mime';
import { natureFields, natureOf, type Nature } from './nature';
import { fixWindows1252 } from './windows-1252';

/** The headers that are read before a message is known to be meant for Chalkpost. */
export interface Heading {
  nature: Nature;
  /**
   * Without angle brackets, and empty if there is none. For Chalkpost's own mail, the id that Chalkpost gave
   * it.
   */
  messageId: string;
  /** As the sender wrote it, which proves nothing. */
  date: string;
  from: string;
  subject: string;
  /** From the headers, and from the envelope as far as servers have noted it. */
  recipients: string[];
  /** The Message-IDs that it answers, the nearest first. */
  answers: string[];
}

const recipientFields = [
  ...['to', 'cc', 'bcc', 'resent-to'],
  ...['delivered-to', 'x-delivered-to', 'x-original-to', 'envelope-to', 'x-envelope-to'],
];

/** `Mailer` repeats the Message-ID in it, since some sending services replace that. */
export const OWN_ID_FIELD = 'x-chalkpost-id';

export const headingFields = [
  ...[OWN_ID_FIELD, 'message-id', 'date', 'from', 'subject', 'in-reply-to', 'references', 'received'],
  ...recipientFields,
  ...natureFields,
];

const MOST_BYTES = 256 * 1024;

/** Takes a whole message, or its headers alone. */
export async function readHeading(source: Buffer): Promise<Heading> {
  const start = source.subarray(0, MOST_BYTES);
  const end = start.toString('latin1').search(/\n\r?\n/);
  // The parser counts 64 bytes for the shortest line, and must not refuse what has been cut to size.
  const email = await PostalMime.parse(end < 0 ? start : start.subarray(0, end + 1), {
    maxHeadersSize: MOST_BYTES * 64,
  });
  const all = (name: string): string[] =>
    email.headers.filter(({ key }) => key === name).map(({ value }) => value);
  const from = email.from?.address ?? '';
  const subject = fixWindows1252(email.subject ?? '');

  return storable({
    nature: natureOf((name) => all(name)[0], from, subject),
    messageId: idsIn(all(OWN_ID_FIELD)[0])[0] ?? idsIn(email.messageId)[0] ?? email.messageId ?? '',
    date: all('date')[0] ?? '',
    from,
    subject,
    recipients: [
      ...recipientFields.flatMap(all).flatMap(addressesIn),
      ...all('received').flatMap((line) => /\bfor <?([^\s<>;]{3,254})/i.exec(line)?.[1] ?? []),
    ],
    answers: [...new Set([...idsIn(email.inReplyTo), ...idsIn(email.references).reverse()])],
  });
}

function addressesIn(field: string): string[] {
  return addressParser(field, { flatten: true }).flatMap(({ address }) => address || []);
}

function idsIn(field = ''): string[] {
  // Some programs fold a long id in its middle.
  return [...field.matchAll(/<([^<>]{1,500})>/g)].map(([, id = '']) => id.replace(/\s/g, ''));
}
