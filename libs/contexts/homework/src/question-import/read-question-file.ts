import { limits } from '@chalkpost/contract';
import { decode, guessEncoding, isBinary } from '@chalkpost/roster';
import { Invalid, TooLarge } from '@chalkpost/rules';
import type { FoundQuestions } from './found-questions';
import { isGift, readGift } from './gift/read-gift';
import { readList } from './list/read-list';
import { readQti } from './qti/read-qti';
import { xmlInZip } from './qti/xml-in-zip';

const MEGABYTE = 1024 * 1024;
const PASTE = 'Open it, copy the questions, and paste them.';

/** By how they start. */
const unreadable: [RegExp, string][] = [
  [/^%PDF/, `The file is a PDF. ${PASTE}`],
  [/^\xD0\xCF.\xE0/, `The file is an old Word or Excel document. ${PASTE}`],
  [/^\{\\rtf/, `The file is a rich-text document. ${PASTE}`],
  [/^(\xEF\xBB\xBF)?\s*<(!doctype html|html)\b/i, `The file is a web page. ${PASTE}`],
];

export function refuseLargeQuestionFile(bytes: number): void {
  if (bytes > limits.questionFileBytes.zip)
    throw new TooLarge(`A file of questions can have at most ${limits.questionFileBytes.zip / MEGABYTE} MB`);
}

/** Tells the format by the content alone, since names and content types of files are often wrong. */
export function readQuestionFile(file: Buffer): FoundQuestions {
  refuseLargeQuestionFile(file.length);
  const start = file.toString('latin1', 0, 200);
  if (start.startsWith('PK\x03\x04')) return readQti(xmlInZip(file));
  for (const [signature, message] of unreadable) if (signature.test(start)) throw new Invalid(message);
  if (file.length > limits.questionFileBytes.text)
    throw new TooLarge(
      `A file of questions that is not a zip can have at most ${limits.questionFileBytes.text / MEGABYTE} MB`,
    );

  const encoding = guessEncoding(file);
  const decoded = decode(file, encoding);
  if (isBinary(decoded.replace(/[\v\f]/g, '')))
    throw new Invalid(
      'The file is neither text nor a zip. Choose a numbered list, a GIFT file or a Canvas QTI zip.',
    );
  const text = withPlainSpacing(decoded);
  if (text.trim() === '') throw new Invalid('The file is empty');

  const found = readText(text);
  if (encoding.startsWith('utf-')) return found;
  const guess = `The file was read as ${encoding}. If its letters look wrong, save it as UTF-8.`;
  return { ...found, notes: [guess, ...(found.notes ?? [])] };
}

/** Word breaks a line with a vertical tab, and a PDF a page with a form feed. Joined files have a BOM inside. */
function withPlainSpacing(text: string): string {
  return text
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/[\u00A0\u2002-\u200A\u202F\u3000]/g, ' ')
    .replace(/[\uFEFF\u200B]|[^\P{Cc}\t\n]/gu, '');
}

function readText(text: string): FoundQuestions {
  if (/^<(\?xml|questestinterop|quiz)\b/.test(text.trimStart())) return readQti([text]);
  return isGift(text) ? readGift(text) : readList(text);
}
