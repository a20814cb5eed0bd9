import { limits } from '@chalkpost/contract';
import { takePoints } from './points-in-text';

export interface Option {
  text: string;
  isMarked: boolean;
}

export interface QuestionLines {
  /** All that a student may see, options included, as it was written. */
  lines: string[];
  /** The lines before the options. */
  stem: string[];
  options: Option[];
  hasTickBoxes: boolean;
  answer?: string;
  hasExplanation: boolean;
}

const ANSWER = /^(?:(?:correct |right )?answers?|ans|correct|solution)\s?[:=]/i;
const ANSWER_IN_LINE = /(?<=[?.!)\]=_])\s{1,9}(?=(?:Answer|ANSWER|Ans):)/;
const EXPLANATION = /^(explanation|feedback|rationale|reason|working):/i;
const SECTION = /^(#+ )?(Section|Part|SECTION|PART) ([A-Z]|\d\d?|[IVX]{1,4})\s?([:.–—-]|$)/;
const LETTERED = /^([*✓✔]\s{0,3})?\(?([a-z])(?:\)|\.(?=\s))/i;
const TICK_BOX = /^(?:- )?\[([ x*]?)\]\s/i;
const MARK_AS_RIGHT = /^\*\s|[✓✔]$|\((?:correct|right)\)$/i;
/** Bounds the cost of splitting a line. A question cannot be this long anyway. */
const LONGEST_LINE = 6_000;

/** `rest` is what stands after the question's end, such as the heading of the next section. */
export function splitQuestion(written: string[]): QuestionLines & { rest: string[] } {
  const all = written.flatMap((line) => (line.length > LONGEST_LINE ? line : line.split(ANSWER_IN_LINE)));
  const found: QuestionLines = {
    lines: [],
    stem: [],
    options: [],
    hasTickBoxes: false,
    hasExplanation: false,
  };
  let isInAnswer = false;
  for (const [at, line] of all.entries()) {
    const text = line.trim();
    const isAfterGap = all[at - 1] === '';
    if (SECTION.test(text) && (isAfterGap || isInAnswer) && at > 1) return { ...found, rest: all.slice(at) };
    // Each part of a question may have an answer of its own.
    if (found.options.length > 0 && isNextOption(text, found.options)) isInAnswer = false;
    if (at > 0 && ANSWER.test(text)) {
      // "Answer: ______" is a place to write.
      found.answer =
        text
          .replace(ANSWER, '')
          .trim()
          .replace(/^[_.… ]{3,}.*/, '') || undefined;
      isInAnswer = found.answer !== undefined || ANSWER.exec(text)?.[0] === text;
    } else if (at > 0 && EXPLANATION.test(text) && (isInAnswer || found.options.length > 0)) {
      found.hasExplanation = isInAnswer = true;
    } else if (isInAnswer) {
      if (text && isAfterGap && !isPoints(text)) return { ...found, rest: all.slice(at) };
      if (isPoints(text)) addLine(found, line, false);
      else if (text && found.answer === undefined) found.answer = text;
      else if (text) found.hasExplanation = true;
    } else if (!addLine(found, line, isAfterGap)) return { ...found, rest: all.slice(at) };
  }
  return { ...found, rest: [] };
}

/** False if the line no longer belongs to the question. */
function addLine(found: QuestionLines, line: string, isAfterGap: boolean): boolean {
  const { stem, options } = found;
  for (const piece of piecesOf(line, options.length)) {
    const text = piece.trim();
    const [label, star] = LETTERED.exec(text) ?? [];
    const [box, tick] = TICK_BOX.exec(text) ?? [];
    const last = options.at(-1);
    if (label && isNextOption(text, options)) options.push(optionOf(text.slice(label.length), !!star));
    else if (box) {
      options.push(optionOf(text.slice(box.length), !!tick?.trim()));
      found.hasTickBoxes = true;
    } else if (!last || isPoints(text)) stem.push(piece);
    else if (text && isAfterGap) return false;
    // An option that is longer is refused anyway.
    else if (text && last.text.length < 2 * limits.option)
      options[options.length - 1] = optionOf(`${last.text} ${text}`, last.isMarked);
  }
  found.lines.push(line);
  return true;
}

function isNextOption(text: string, options: Option[]): boolean {
  return LETTERED.exec(text)?.[2]?.toLowerCase() === letterAt(options.length);
}

/** Splits a line that has several options, such as "a) Paris  b) Rome". */
function piecesOf(line: string, optionsSoFar: number): string[] {
  if (line.length > LONGEST_LINE) return [line];
  const cuts: number[] = [];
  for (const { 1: letter, index } of line.matchAll(
    /(?<=^|\s)\*?\(?([a-z])(?:\)|(?<=(?:^|\t| {2})\*?.)\.)\s/gi,
  ))
    if (letter?.toLowerCase() === letterAt(optionsSoFar + cuts.length)) cuts.push(index);
  if (cuts.length < 2) return [line];
  return [0, ...cuts].map((from, at) => line.slice(from, cuts[at])).filter((piece) => piece.trim());
}

function optionOf(written: string, isStarred: boolean): Option {
  const text = written.trim();
  // Two stars are italics.
  const hasOneStar = text.indexOf('*') === text.lastIndexOf('*');
  const unmarked = (hasOneStar ? text.replace(/^\*|\*$/, '') : text).replace(MARK_AS_RIGHT, '').trim();
  // In "a) +  b) *", the star is the option.
  return unmarked
    ? { text: unmarked, isMarked: isStarred || unmarked !== text }
    : { text, isMarked: isStarred };
}

export function letterAt(index: number): string {
  return String.fromCharCode('a'.charCodeAt(0) + index);
}

function isPoints(text: string): boolean {
  return takePoints(text).text === '' && text !== '';
}

export function dedented(lines: string[]): string[] {
  const indent = lines.reduce((least, line) => (line ? Math.min(least, line.search(/\S/)) : least), Infinity);
  return lines.map((line) => line.slice(indent));
}
