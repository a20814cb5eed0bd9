/**
 * What the ticked items of a rubric give, between 0 and the maximum. A rubric of nothing but deductions counts down
 * from the maximum, and any other counts up from 0.
 */
export function rubricPoints(
  rubric: { id: string; points: number }[],
  tickedIds: string[],
  maximum: number | null,
): number {
  const deducts = rubric.some(({ points }) => points < 0) && rubric.every(({ points }) => points <= 0);
  const ticked = rubric.filter(({ id }) => tickedIds.includes(id));
  const sum = ticked.reduce((total, { points }) => total + points, deducts ? (maximum ?? 0) : 0);
  // Rounding removes the error of binary fractions, by which 0.1 and 0.2 make 0.30000000000000004.
  return Math.max(0, Math.min(Number(sum.toFixed(6)), maximum ?? Infinity));
}
