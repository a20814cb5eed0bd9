import { firstCharacters, limits } from '@chalkpost/contract';
import type { AppliedItem, Breakdown } from './mark-sheet.rules';

/** With the longest feedback beside it, a review still fits into one append. */
const MOST_BYTES = 400_000;

/**
 * A rubric's text is copied for each question on which it is ticked. A review that could not be stored would stop the
 * release for all who come after its student, so the longest texts of the copy are shortened.
 */
export function fitBreakdown(breakdown: Breakdown): Breakdown {
  let fitted = breakdown;
  for (let longest: number = limits.markComment; longest > 0 && isTooLarge(fitted);) {
    longest = Math.floor(longest * 0.75);
    fitted = withTextsOf(longest, breakdown);
  }
  return fitted;
}

function isTooLarge(breakdown: Breakdown): boolean {
  return new TextEncoder().encode(JSON.stringify(breakdown)).length > MOST_BYTES;
}

function withTextsOf(longest: number, { marks, rubric }: Breakdown): Breakdown {
  const short = (text: string): string => {
    const start = firstCharacters(text, longest);
    return start === text ? text : `${start}…`;
  };
  const shortItems = (items: AppliedItem[]): AppliedItem[] =>
    items.map((item) => ({ ...item, text: short(item.text) }));
  const entries = Object.entries(marks).map(
    ([id, mark]) =>
      [
        id,
        { ...mark, comment: mark.comment && short(mark.comment), rubric: shortItems(mark.rubric) },
      ] as const,
  );
  return { marks: Object.fromEntries(entries), rubric: shortItems(rubric) };
}
