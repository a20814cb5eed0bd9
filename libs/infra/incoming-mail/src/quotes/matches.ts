import type { Line } from './lines';
import type { Link } from './links';
import type { Form, SentLine, SentLines } from './sent-texts';
import { EMPHASIS, LINK, markerAt, wordingOf, type Wording } from './wording';

/** Lines of the reply that equal whole lines of a sent message, however they have been wrapped or joined. */
export interface Match {
  /** Their indexes in the reply. An answer may have been typed between two of them. */
  rows: number[];
  ours: SentLine[];
  /** How many of the leading ">" were in the sent message itself. */
  depth: number;
}

/** How far a comparison has come. Each step points to the one before, so that trying a branch copies nothing. */
interface Step {
  line: SentLine;
  form: Form;
  /** The offset in the form's text. */
  at: number;
  row: number;
  column: number;
  before?: Step;
}

const MOST_LINES_BETWEEN = 30;
/**
 * Far more than any real reply needs. Beyond it no more lines are recognised as quoted, so they stay in the
 * reply.
 */
const MOST_WORK = 5_000_000;
/** Work is counted in characters compared. */
const WORK_OF_STEP = 20;

export function matchesIn(lines: Line[], ours: SentLines): Match[] {
  return new Matcher(lines, ours).all();
}

class Matcher {
  private readonly wordings: Wording[];
  private readonly taken = new Set<number>();
  private work = 0;

  constructor(
    private readonly lines: Line[],
    private readonly ours: SentLines,
  ) {
    this.wordings = lines.map(({ text }) => wordingOf(text, ours.personal));
  }

  all(): Match[] {
    const matches: Match[] = [];
    for (const [row, { text }] of this.wordings.entries()) {
      if (text === '' || this.taken.has(row) || this.work > MOST_WORK) continue;
      const expected = matches.at(-1)?.ours.at(-1)?.next ?? new Set();
      let best: Match | undefined;
      for (const line of new Set([...expected, ...this.ours.candidatesFor(text)])) {
        // The match so far may be only the start of a longer sent line.
        if (best && !line.key.startsWith(best.ours[0]?.key ?? '')) continue;
        const match = this.matchFrom(line, row, expected.has(line));
        if (match && match.rows.length > (best?.rows.length ?? 0)) best = match;
      }
      if (!best) continue;
      matches.push(best);
      for (const each of best.rows) this.taken.add(each);
    }
    return matches;
  }

  private matchFrom(first: SentLine, row: number, isExpected: boolean): Match | undefined {
    const open = this.starts(first, row, 0);
    let withoutLink: Step | undefined;
    for (let step = open.pop(); step && this.work <= MOST_WORK; step = open.pop()) {
      const reached = this.compare(step, isExpected || step.before !== undefined);
      const { text } = this.wordings[step.row] as Wording;
      const isRowDone = reached.column === text.length;
      const isFormDone = /^[ *_`~\uFFFC]*$/.test(step.form.text.slice(reached.at, reached.at + 50));
      if (isRowDone && isFormDone) {
        const last = this.withLinkBelow(reached);
        if (last !== reached || this.wordings[step.row + 1]?.text !== LINK) return matchOf(last);
        // Another form of the line may end with the link that is below it.
        withoutLink ??= reached;
        continue;
      }
      // A branch that has matched nothing leads nowhere.
      if (reached.column === step.column && step.column === 0) continue;
      if (isRowDone)
        for (const next of this.continuations(reached, isExpected ? MOST_LINES_BETWEEN : 2)) open.push(next);
      else if (isFormDone && reached.column > step.column) {
        const column = reached.column + Number(text[reached.column] === ' ');
        for (const line of step.line.next) open.push(...this.starts(line, step.row, column, reached));
      }
    }
    return withoutLink && matchOf(withoutLink);
  }

  /** A list's marker may be missing or drawn another way. Any other is the student's. */
  private starts(line: SentLine, row: number, column: number, before?: Step): Step[] {
    const marker = markerAt((this.wordings[row] as Wording).text, column);
    // Yahoo draws numbers as dashes.
    const isDash = this.wordings[row]?.text[column] === '-';
    this.work += line.forms.size * WORK_OF_STEP;
    return [...line.forms.values()].map((form) => {
      const skipped =
        marker && form.marker && (isDash || marker.name === form.marker.name) ? marker.length : 0;
      return { line, form, at: form.marker?.length ?? 0, row, column: column + skipped, before };
    });
  }

  /**
   * The rows on which a wrapped line may continue, the nearest last. Only the very next row may have lost its
   * quote markers.
   */
  private continuations(step: Step, reach: number): Step[] {
    const steps: Step[] = [];
    const at = step.at + (/^ ?(?:> ?)?/.exec(step.form.text.slice(step.at, step.at + 3))?.[0].length ?? 0);
    const last = Math.min(step.row + reach, this.lines.length - 1);
    for (let row = last; row > step.row; row--) {
      const isFree = this.lines[row]?.text !== '' && !this.taken.has(row);
      const isMarked = this.lines[row]?.depth !== 0 || this.lines[step.row]?.depth === 0;
      if (isFree && (isMarked || row === step.row + 1))
        steps.push({ ...step, at, row, column: 0, before: step });
    }
    this.work += reach * WORK_OF_STEP;
    return steps;
  }

  /** A long link is put on a line of its own, under its label. */
  private withLinkBelow(step: Step): Step {
    const row = step.row + 1;
    if (this.wordings[row]?.text !== LINK || step.at === step.form.text.length) return step;
    const below = this.compare({ ...step, row, column: 0, before: step }, true);
    return below.column > 0 ? below : step;
  }

  /**
   * Advances while the two texts agree. The sent line may have markup and links that the reply lacks, but
   * never the reverse.
   */
  private compare(step: Step, isExpected: boolean): Step {
    const { form } = step;
    const { text, links } = this.wordings[step.row] as Wording;
    // A link on a line of its own, above the label that the sent link would precede, may be the student's.
    const mayOpen = isExpected && (text !== LINK || form.text === LINK);
    let { at, column } = step;
    for (; at < form.text.length && column < text.length; at++) {
      const sign = form.text.charAt(at);
      if (sign === LINK) {
        const ours = form.links.get(at) as Link;
        if (text[column] === ' ') column++;
        else if (standsFor(links.get(column), ours, mayOpen || at > 0)) {
          column++;
          // A filter may leave the address on show, and change only where it leads.
          const target = links.get(column);
          if (target?.isBracketed && (target.isPersonal || !target.address) && standsFor(target, ours, true))
            column++;
        }
      } else if (sign === text[column]) column++;
      else if (!EMPHASIS.includes(sign)) break;
    }
    this.work += at - step.at;
    return { ...step, at, column };
  }
}

/** An opaque link can be recognised only by where it stands. */
function standsFor(link: Link | undefined, ours: Link, isInPlace: boolean): boolean {
  if (!link) return false;
  if (link.isPersonal) return ours.isPersonal;
  if (link.address === undefined) return isInPlace && (!link.host || ours.host?.endsWith(link.host) === true);
  return (
    link.address === ours.address || (isInPlace && link.isBracketed && ours.isBracketed && ours.isPersonal)
  );
}

function matchOf(last: Step): Match {
  const rows = new Set<number>();
  const ours: SentLine[] = [];
  let depth = 0;
  for (let step: Step | undefined = last; step; step = step.before) {
    rows.add(step.row);
    // A step on the same row as the one before it has begun another sent line.
    if (!step.before || step.before.row === step.row) ours.push(step.line);
    for (const form of step.line.forms.values()) depth = Math.max(depth, form.depth);
  }
  return { rows: [...rows].reverse(), ours: ours.reverse(), depth };
}
