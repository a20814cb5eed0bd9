import type { Email } from 'postal-mime';
import { textOfHtml } from '../html-text';
import { bytesOf } from '../mime';
import { returnedHeaders, startOfReturned, type Returned } from './returned-headers';

/** The parts of a message that may be a mail server's delivery report. */
export interface ReportParts {
  /**
   * The report's own text. It leaves out the returned message and any quote, in which any word or number can
   * occur.
   */
  words: string;
  hasQuote: boolean;
  /** The machine-readable part of RFC 3464. It may be present but empty. */
  status?: string;
  returned?: Returned;
  /** The returned message, where it is a part of its own. */
  enclosed?: Buffer;
  /** It has the part that marks a complaint, a DMARC report or a read receipt. */
  isOtherReport: boolean;
  hasFiles: boolean;
}

const MOST_WORDS = 10_000;
/** Sendmail marks its own side of a transcript with three. */
const QUOTED_LINES = /^>(?!>> ).*/gm;
const STATUS_PART = /^message\/(global-)?delivery-status$/;
const RETURNED_PART = /^(message\/(rfc822|global|partial)|text\/rfc822)(-headers?)?$/;
const OTHER_REPORT_PART = /^message\/(feedback-report|(global-)?disposition-notification)$/;

export function reportPartsOf(email: Email, source: Buffer): ReportParts {
  const partOf = (type: RegExp): Buffer | undefined =>
    email.attachments.filter(({ mimeType }) => type.test(mimeType)).map(bytesOf)[0];
  const enclosed = partOf(RETURNED_PART);
  // Some servers announce one boundary and use another. The parser then finds no parts, or too few.
  const raw = bodyOf(source);
  const text = unix(email.text?.trim() || textOfHtml(email.html ?? '').text.trim() || raw);
  const status = partOf(STATUS_PART);
  const start = text.slice(0, Math.min(startOfReturned(text), MOST_WORDS));
  const words = start.replace(QUOTED_LINES, '');

  return {
    words,
    hasQuote: words !== start,
    status: status && unix(status.toString()),
    returned:
      returnedHeaders(unix(enclosed?.toString() ?? '')) ?? returnedHeaders(text) ?? returnedHeaders(raw),
    enclosed,
    isOtherReport: partOf(OTHER_REPORT_PART) !== undefined,
    hasFiles: email.attachments.some(({ mimeType }) => !/^(message\/|text\/rfc822)/.test(mimeType)),
  };
}

function bodyOf(source: Buffer): string {
  const whole = unix(source.toString());
  const end = whole.indexOf('\n\n');
  return end < 0 ? '' : whole.slice(end + 2);
}

function unix(text: string): string {
  return text.replaceAll('\r', '');
}
