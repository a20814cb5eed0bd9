/** A text, with the part of it that is selected. */
export interface Selection {
  text: string;
  start: number;
  end: number;
}

/** Replaces `start` to `end` with the three parts, and selects the middle one. */
export interface TextEdit {
  start: number;
  end: number;
  parts: [before: string, selected: string, after: string];
}

export type Format = (selection: Selection) => TextEdit;

export const bold = emphasis('**', 'bold text', (stars) => stars >= 2);
export const italic = emphasis('*', 'italic text', (stars) => stars % 2 === 1);
export const bulletedList = list(/^[-*] /, () => '- ');
export const numberedList = list(/^\d+\. /, (place) => `${place + 1}. `);

export function link(selection: Selection): TextEdit {
  const { start, end, chosen } = trimmed(selection);
  return /^https?:\/\/\S+$/.test(chosen)
    ? { start, end, parts: ['[', 'link text', `](${chosen})`] }
    : { start, end, parts: [`[${chosen || 'link text'}](`, 'https://', ')'] };
}

/** `blank` is the part of the template to be typed over. Inside a formula, no more dollar signs are added. */
export function formula(before: string, blank: string, after: string, fence = '$'): Format {
  return (selection) => {
    const { start, end, chosen } = trimmed(selection);
    const sign = isInFormula(selection) ? '' : fence;
    return { start, end, parts: [sign + before, chosen || blank, after + sign] };
  };
}

/** Puts it on a line of its own, after whatever is selected. */
export function ownLine(line: string): Format {
  return ({ text, end }) => {
    const before = end === 0 || text[end - 1] === '\n' ? '' : '\n';
    return { start: end, end, parts: [`${before}${line}\n`, '', ''] };
  };
}

function emphasis(mark: string, blank: string, isOn: (stars: number) => boolean): Format {
  return (selection) => {
    const { start, end, chosen } = trimmed(selection);
    const { text } = selection;
    const stars = Math.min(starsIn(text.slice(0, start), /\*{0,3}$/), starsIn(text.slice(end), /^\*{0,3}/));
    return isOn(stars)
      ? { start: start - mark.length, end: end + mark.length, parts: ['', chosen, ''] }
      : { start, end, parts: [mark, chosen || blank, mark] };
  };
}

function list(marker: RegExp, markerAt: (place: number) => string): Format {
  return ({ text, ...selected }) => {
    const start = text.slice(0, selected.start).lastIndexOf('\n') + 1;
    const last =
      selected.end > selected.start && text[selected.end - 1] === '\n' ? selected.end - 1 : selected.end;
    const end = `${text}\n`.indexOf('\n', last);
    const lines = text
      .slice(start, end)
      .split('\n')
      .filter((line) => line.trim());
    if (lines.length > 0 && lines.every((line) => marker.test(line)))
      return { start, end, parts: ['', lines.map((line) => line.replace(marker, '')).join('\n'), ''] };

    const items = lines.map((line, place) => markerAt(place) + line.replace(/^([-*]|\d+\.) /, ''));
    if (items.length > 1) return { start, end, parts: ['', items.join('\n'), ''] };
    // One line alone is not read as a list, since it may be a sum.
    return items[0]
      ? { start, end, parts: [`${items[0]}\n${markerAt(1)}`, 'next item', ''] }
      : { start, end, parts: [markerAt(0), 'first item', `\n${markerAt(1)}next item`] };
  };
}

/** A double click selects the space after a word too, and a mark that follows a space closes nothing. */
function trimmed({ text, start, end }: Selection) {
  const whole = text.slice(start, end);
  const chosen = whole.trim();
  const from = start + whole.length - whole.trimStart().length;
  return { start: from, end: from + chosen.length, chosen };
}

function starsIn(text: string, pattern: RegExp) {
  return pattern.exec(text)?.[0].length ?? 0;
}

function isInFormula({ text, start, end }: Selection) {
  const before = text.slice(0, start).split('\n').at(-1) ?? '';
  const signs = before.match(/(?<!\\)\$+/g) ?? [];
  // What follows "$5, or " has a sign too, but no formula ends before a digit.
  return signs.length % 2 === 1 && /^[^$\n]*\$(?!\d)/.test(text.slice(end));
}
