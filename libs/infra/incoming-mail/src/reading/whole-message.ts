import { storable } from '@chalkpost/rules';
import { decodeWords } from 'postal-mime';
import { bodyOf } from './body';
import { textOfHtml } from './html-text';
import { parseMessage, type Message } from './mime';
import { fixWindows1252 } from './windows-1252';

export interface WholeMessage {
  /** Who wrote to whom, when and about what, a header a line. */
  heading: string;
  /** With all that it quotes. For a message whose parts cannot be found, its source. */
  text: string;
  /** The HTML part as text, if the message has both parts. The two need not say the same. */
  formattedText: string | null;
  fileNames: string[];
  /** The text is longer than a page can show. */
  isCut: boolean;
}

const SHOWN_FIELDS = ['From', 'To', 'Cc', 'Date', 'Subject'];
const LONGEST_FIELD = 2_000;
const MOST_CHARACTERS = 1_000_000;

/** A message as plain text, with nothing taken for a quote or a signature. It takes any bytes, and does not throw. */
export async function readWholeMessage(source: Buffer): Promise<WholeMessage> {
  const email = await parseMessage(source);
  const versions = (email && versionsOf(email)) ?? [source.toString('utf8', 0, 4 * MOST_CHARACTERS + 1)];
  const [text = '', formattedText = null] = versions.map((version) =>
    fixWindows1252(version.slice(0, MOST_CHARACTERS)).trimEnd(),
  );
  return storable({
    heading: email ? headingOf(email) : '',
    text,
    formattedText: formattedText === text ? null : formattedText,
    fileNames: (email?.attachments ?? []).map(({ filename, mimeType }) =>
      fixWindows1252((filename ?? mimeType).slice(0, LONGEST_FIELD)),
    ),
    isCut: versions.some(({ length }) => length > MOST_CHARACTERS),
  });
}

/** Returns undefined if the message has no readable part. */
function versionsOf(message: Message): string[] | undefined {
  const { sections, html, attachments } = message;
  const body = bodyOf(message);
  const text = body.isWhole ? body.text : sections.map(({ plain }) => plain).join('\n');
  const formatted = html ? textOfHtml(html) : undefined;
  // Markup is hard to read, but nothing is missing from it.
  const versions = [text, (formatted?.isWhole ? formatted.text : html) ?? ''].filter((each) => each.trim());
  return versions.length > 0 || attachments.length > 0 ? versions : undefined;
}

function headingOf({ headers }: Message): string {
  return SHOWN_FIELDS.flatMap((name) => {
    const value = headers.find(({ key }) => key === name.toLowerCase())?.value;
    return value ? `${name}: ${fixWindows1252(decodeWords(value.slice(0, LONGEST_FIELD)))}` : [];
  }).join('\n');
}
