export interface Line {
  raw: string;
  /** How many ">" it begins with. */
  depth: number;
  /** What follows those, with single spaces and nothing invisible. */
  text: string;
}

const MARKS = /^(?:[ \t]{0,4}>){0,40}/;
const INVISIBLE = /[\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060\u2066-\u2069\uFEFF\uFFFC]/g;

export function linesOf(text: string): Line[] {
  return text.split(/\r\n?|\n/).map(lineOf);
}

export function lineOf(raw: string): Line {
  const [marks = ''] = MARKS.exec(raw) ?? [];
  const text = raw.slice(marks.length).replace(INVISIBLE, '').replace(/\s+/g, ' ').trim();
  return { raw, depth: marks.split('>').length - 1, text };
}

export function withoutMarks({ raw }: Line, count: number): string {
  let at = 0;
  for (let mark = 0; mark < count; mark++) at = raw.indexOf('>', at) + 1;
  return raw.slice(count > 0 && raw[at] === ' ' ? at + 1 : at);
}

/** The index of the nearest line above `index` that has text, or -1. */
export function textAbove(lines: Line[], index: number): number {
  let above = index - 1;
  while (lines[above]?.text === '') above--;
  return above;
}
