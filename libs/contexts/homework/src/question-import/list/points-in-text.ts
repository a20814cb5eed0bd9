/** "[2 marks]", "(1 point)", "[Total: 5 marks]", and "[2]" at the end of a line. */
const POINTS =
  /[ \t]?[[(](total:? ?)?(\d{1,4}(?:[.,]\d\d?)?) ?(?:marks?|points?|pts?\.?)[\])]|(?<=^|\s)\[(\d\d?)\]$/gim;

/** `points` are the stated total, or else the sum over the question's parts. */
export function takePoints(written: string): { text: string; points?: number; count: number } {
  const found = [...written.matchAll(POINTS)].map(([, total, named, bare]) => ({
    isTotal: total !== undefined,
    points: Number((named ?? bare)?.replace(',', '.')),
  }));
  const sum = Math.round(found.reduce((all, { points }) => all + points, 0) * 100) / 100;
  return {
    text: written.replace(POINTS, '').trim(),
    points: found.length > 0 ? (found.find(({ isTotal }) => isTotal)?.points ?? sum) : undefined,
    count: found.length,
  };
}
