import { isAdvert, withoutPlaceholders } from './boilerplate';
import { hasWords, Recognizer, type OurWords } from './our-words';
import { attributionLength, headerBlocks } from './quote-headers';

const MARK = /^ ?> ?/;

/**
 * What the sender wrote: above, below, between or inside the quotes. In doubt a line stays, so nothing is
 * cut for looking like a signature: "----" is also the line under a sum, and ">>>" is Python's prompt.
 */
export function withoutQuotes(text: string, words: OurWords): string {
  const ours = new Recognizer(words);
  const lines = withoutPlaceholders(text)
    .replaceAll('\u00A0', ' ')
    .split(/\r\n?|\n/);
  const [header, ...older] = headerBlocks(lines, ours);
  const above = outsideMarkedQuotes(lines.slice(0, header?.start), ours);
  // Under a second header is a whole conversation, all of which has been seen before.
  const below = header && older.length === 0 ? addedTo(lines.slice(header.end), ours, true) : [];
  return [...above, '', ...below]
    .filter((line) => !isAdvert(line))
    .map((line) => line.trimEnd())
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .replace(/^\n+/, '')
    .trimEnd();
}

function outsideMarkedQuotes(lines: string[], ours: Recognizer): string[] {
  const kept: string[] = [];
  for (const run of runsOf(lines)) {
    const isMarked = MARK.test(run[0] ?? '');
    const own = isMarked ? ownInQuote(run, kept, ours) : run;
    for (const line of own) kept.push(line);
  }
  return kept;
}

/** Also takes the quote's attribution off the end of `kept`. */
function ownInQuote(run: string[], kept: string[], ours: Recognizer): string[] {
  const quote = run.map((line) => line.replace(MARK, ''));
  const gap = kept.at(-1)?.trim() === '' ? (kept.at(-2)?.trim() === '' ? 2 : 1) : 0;
  const outside = attributionLength(kept.slice(-3 - gap, kept.length - gap));
  if (outside > 0) kept.length -= outside + gap;
  // Apple Mail puts the attribution inside the quote.
  const first = quote.findIndex(hasWords);
  const isIntroduced = outside > 0 || attributionLength(quote.slice(first, first + 1)) > 0;

  const isOurs = quote.some((line) => hasWords(line) && ours.isOurs(line));
  if (!isIntroduced && !isOurs && first >= 0) return run;
  const isConversation =
    headerBlocks(quote, ours).length > 0 ||
    quote.some((line, index) => index > first && MARK.test(line) && ours.namesTitle(line));
  return isOurs && !isConversation ? ['', ...addedTo(quote, ours, isIntroduced), ''] : [''];
}

/** The lines of a quoted letter that we did not write. Above its title are only greetings and filters' warnings. */
function addedTo(quote: string[], ours: Recognizer, isFromTop: boolean): string[] {
  const title = quote.findIndex((line) => ours.namesTitle(line) && ours.isOurs(line));
  const added: string[] = [];
  let isAdding = false;
  for (let index = isFromTop ? Math.max(title, 0) : 0; index < quote.length; index++) {
    const line = quote[index] ?? '';
    const isOwn: boolean = hasWords(line) ? !ours.isOurs(line, quote[index - 1], quote[index + 1]) : isAdding;
    if (isOwn || isAdding) added.push(isOwn ? line : '');
    isAdding = isOwn;
  }
  return added;
}

/** Splits lines where they change between marked and unmarked. */
function runsOf(lines: string[]): string[][] {
  const runs: string[][] = [];
  for (const [index, line] of lines.entries()) {
    const run = runs.at(-1);
    // An iPhone gives the attribution a blockquote of its own, which belongs with the next.
    const endsAttribution = line.trim() === '' && MARK.test(lines[index + 1] ?? '') && isAttribution(run);
    if (endsAttribution) continue;
    if (run && MARK.test(run[0] ?? '') === MARK.test(line)) run.push(line);
    else runs.push([line]);
  }
  return runs;
}

function isAttribution(run: string[] = []): boolean {
  if (run.length > 4 || !MARK.test(run[0] ?? '')) return false;
  const worded = run.filter(hasWords);
  return worded.length > 0 && attributionLength(worded) === worded.length;
}
