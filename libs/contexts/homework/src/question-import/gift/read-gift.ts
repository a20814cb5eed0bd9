import type { QuestionInput } from '../../worksheets/question.rules';
import { CannotImport, type Entry, type FoundQuestions, type Note } from '../found-questions';
import { giftAnswers } from './gift-answers';
import { type GiftFormat, giftText, masked, unescaped } from './gift-text';

const CATEGORY = /^\$CATEGORY:/;
const NAME = /^::.*?::/s;
const FORMAT = /^\[(html|markdown|plain|moodle)\]/;
/** Braces after a TeX command, a power or an index belong to a formula. */
const ANSWERS = /(?<![\\^}]|[^_]_|\\[a-zA-Z]{1,20})\{\s{0,99}(?:[=~#]|(?:TRUE|FALSE|T|F)\s{0,9}[#}])/;

export function isGift(text: string): boolean {
  if (/^(\$CATEGORY:|::.{1,300}::)/m.test(text) || ANSWERS.test(text.replace(/\$[^$\n=~#]*\$/g, '')))
    return true;
  // In a numbered list, braces may be a set or a program.
  return (
    /\{[^{}]*\}[. ]{0,9}$/m.test(text) && !/^[ \t]{0,20}(Q[a-z]{0,7} ?\d|\(?\d{1,3}[.)\t ])/im.test(text)
  );
}

export function readGift(text: string): FoundQuestions {
  const lines = text.split('\n').filter((line) => !line.trimStart().startsWith('//'));
  const categories = lines.map((line) => line.trim()).filter((line) => CATEGORY.test(line));
  let number = 0;
  const entries = blocksOf(lines).map((block): Entry => {
    if (/[{}]/.test(masked(block))) return { number: ++number, question: (note) => questionIn(block, note) };
    const { format, body } = partsOf(block);
    return { passage: (note) => giftText(unescaped(body), format, note) };
  });
  return { title: titleIn(categories), entries };
}

/** An empty line ends a question, unless its list of answers goes on after it. */
function blocksOf(lines: string[]): string[] {
  const blocks: string[][] = [];
  let [isInAnswers, isAfterGap] = [false, true];
  for (const line of lines) {
    const start = masked(line.trim());
    if (start === '' || CATEGORY.test(start)) {
      isAfterGap = true;
      continue;
    }
    if ((isAfterGap && !(isInAnswers && /^[=~#}]/.test(start))) || /^::.+::/.test(start)) {
      blocks.push([]);
      isInAnswers = false;
    }
    blocks.at(-1)?.push(line);
    isAfterGap = false;
    if (/[{}]/.test(start)) isInAnswers = start.lastIndexOf('{') > start.lastIndexOf('}');
  }
  return blocks.map((block) => block.join('\n').trim());
}

function partsOf(block: string): { name: string; format: GiftFormat; body: string } {
  const nameEnd = NAME.exec(masked(block))?.[0].length ?? 0;
  const rest = block.slice(nameEnd).trim();
  return {
    name: nameEnd > 0 ? block.slice(2, nameEnd - 2) : '',
    format: (FORMAT.exec(rest)?.[1] ?? 'moodle') as GiftFormat,
    body: rest.replace(FORMAT, ''),
  };
}

/** Moodle lets a question's text have a bare colon or equals sign. The parser does not, so it gets the answers alone. */
function questionIn(block: string, note: Note): QuestionInput {
  const { name, format, body } = partsOf(block);
  const signs = masked(body);
  const [open, close] = [signs.indexOf('{'), signs.indexOf('}')];
  if (open < 0 || close < open) throw new CannotImport('Its answers do not stand between { and }.');
  if (/^\{\d*:[A-Z_]+:/.test(signs.slice(open)))
    throw new CannotImport('Cloze questions cannot be imported.');
  if (signs.lastIndexOf('{') !== open || signs.lastIndexOf('}') !== close)
    throw new CannotImport(
      'It has more than one pair of braces. Put an empty line between questions, and a backslash before a brace in the text.',
    );

  const answers = giftAnswers(body.slice(open + 1, close), format, note);
  const [before, after] = [body.slice(0, open), body.slice(close + 1).replace(/^\s*\/\/.*/, '')];
  const endsHere = after.trim() === '' || (after.trim() === '.' && /[.?!]$/.test(before.trimEnd()));
  const stem = endsHere ? before : `${before}_____${after}`;
  return { prompt: giftText(unescaped(stem.trim() || name), format, note), ...answers };
}

/** The last part of the one category that the file has, unless Moodle made that up. */
function titleIn(categories: string[]): string | undefined {
  const names = categories.map(
    (line) =>
      line
        .replace(CATEGORY, '')
        .split(/(?<!\/)\/(?!\/)/)
        .at(-1)
        ?.trim() ?? '',
  );
  const [name, ...others] = new Set(names.filter((each) => !/^(top$|\$\w+\$$|Default for )/.test(each)));
  return others.length === 0 ? name?.replaceAll('//', '/') : undefined;
}
