export interface NumberedLine {
  /** Its index among the lines. */
  at: number;
  number: number;
  /** What follows the number. */
  text: string;
  indent: number;
  /** The signs around the number. */
  style: string;
}

/** Such as "1.", "1)", "(1)", "1a)", "Q1" and "Question 1:", and a number with Word's tab. */
const LABEL =
  /^(?:(?:Q|Qu|Question)\.? ?(\d{1,3})(?:[.):]| [-–—](?= )|(?=\s|$))|\(?(\d{1,3})[a-h]?(?:\.?\)|\.(?![\d.])|:(?=\s)|(?=\t)))/i;
/** As exam papers have it. It counts only where no line has a plainer label. */
const BARE_LABEL = /^(\d{1,3})(?= {1,9}\p{Lu})/u;

/** The lines that start a question. A list inside a question, and a wrapped line that starts with a number, do not. */
export function questionStarts(lines: string[]): NumberedLine[] {
  const labelled = numberedLines(lines);
  const all = labelled.length > 0 ? labelled : numberedLines(lines, BARE_LABEL);
  const starts: NumberedLine[] = [];
  for (let index = 0; index < all.length; index++) {
    const [line, last] = [all[index] as NumberedLine, starts.at(-1)];
    if (last && line.number !== last.number + 1) {
      let end = index;
      while (follows(all[end + 1], all[end])) end++;
      const isRepeated = line.number === last.number && end === index;
      const isAside = all[end + 1]?.number === last.number + 1 && !isRepeated;
      if (isAside || (!isAlike(line, last) && (line.number === 1 || end === index))) {
        index = end;
        continue;
      }
    }
    starts.push(line);
  }
  return starts;
}

export function numberedLines(lines: string[], label = LABEL): NumberedLine[] {
  return lines.flatMap((line, at) => {
    const start = line.trimStart();
    const [found, named, plain] = label.exec(start) ?? [];
    if (!found) return [];
    const indent = line.slice(0, line.length - start.length).replaceAll('\t', '    ').length;
    const style = found.replace(/\d+[a-h]?/, '').toLowerCase();
    return { at, number: Number(named ?? plain), text: start.slice(found.length).trim(), indent, style };
  });
}

function follows(line: NumberedLine | undefined, before: NumberedLine | undefined): boolean {
  return !!line && !!before && line.number === before.number + 1 && isAlike(line, before);
}

/** Numbers that are aligned on the right differ in their indentation by one. */
function isAlike(a: NumberedLine, b: NumberedLine): boolean {
  return a.style === b.style && Math.abs(a.indent - b.indent) < 2;
}
