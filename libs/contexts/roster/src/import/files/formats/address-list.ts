import { TooLarge } from '@chalkpost/rules';
import addressparser from 'nodemailer/lib/addressparser';
import { addressIn } from '../addresses';
import { isLikePassword } from '../secrets';
import { Rows, type Row } from './rows';

/** Runs to the next semicolon that is outside quotes. */
const ENTRY = /(?:[^;"]+|"[^"]{0,200}"|")+/g;
/** Runs to the end of the next word that has an @ and is outside quotes. */
const MAILBOX = /(?:[^@"]+|"[^"]{0,200}"|")*(?:@[^\s,<>]*>?(?:\s*<[^<>]{0,300}>|\s*\([^()@]{0,200}\))?|$)/gy;
/** A mail header's name, a bullet or a number. */
const LEAD_IN = /^\s*((to|cc|bcc|an|à)\s?:|([•·*]|\d{1,4}[.)])\s)/i;
const LONGEST_MAILBOX = 400;
/** Room for 10,000 mailboxes. */
const LONGEST_LINE = 1_000_000;

/** Rows of a name and an address, from what a mail client copies or from an address a line. */
export function readAddressList(text: string): Row[] {
  const rows = new Rows();
  for (const [index, line] of text.split(/\r\n|[\r\n]/).entries()) {
    if (line.length > LONGEST_LINE)
      throw new TooLarge(`Line ${index + 1} is too long to read. Put each address on its own line.`);
    const entries = line.replace(LEAD_IN, '').replace(/[“”„]/g, '"');
    for (const [entry] of entries.matchAll(ENTRY)) {
      for (const mailbox of mailboxesOf(entry))
        rows.add(index + 1, nameAndAddress(mailbox, line.includes('@')));
    }
  }
  return rows.all;
}

/** A comma ends an entry only after an address, since Outlook writes `Ruiz, Ana <ana@…>` without quotes. */
function* mailboxesOf(entry: string): Generator<string> {
  const addressFirst = /^\s*[^\s@<"]+@[^\s@,]+\s[^@]+$/.test(entry);
  if (addressFirst) yield entry;
  else for (const [mailbox] of entry.matchAll(MAILBOX)) yield mailbox.replace(/^[\s,]+/, '');
}

function nameAndAddress(mailbox: string, lineHasAddress: boolean): string[] {
  // A single word, or what is left over after an address, may be a password.
  if (!lineHasAddress && /\S\s+\S/.test(mailbox.slice(0, LONGEST_MAILBOX))) return [mailbox, ''];
  if (!mailbox.includes('@') || mailbox.length > LONGEST_MAILBOX) return ['', mailbox];
  if (/^"|\([^@]*\)$/.test(mailbox)) {
    const [parsed] = addressparser(mailbox, { flatten: true });
    if (parsed && addressIn(parsed.address)) return [parsed.name, parsed.address];
  }
  const [found = '', bracketed] =
    /<([^<>]*)>/.exec(mailbox) ?? /(?<![^\s(])[^\s(@]*@[^\s)]*/.exec(mailbox) ?? [];
  const beside = mailbox.replace(found, '');
  const words = bracketed ? beside : beside.replace(/[^\s,]+/g, (word) => (isLikePassword(word) ? '' : word));
  const name = words.replace(/^[\s'‘(:–-]+|(?<![\s'’():,–-])[\s'’():,–-]+$/g, '');
  const address = bracketed ?? found.replace(/\.$/, '');
  // Without a valid address, nothing shows that the other words are a name.
  return [bracketed || addressIn(address) ? name : '', address];
}
