export function percentile(times: number[], rank: number): number {
  return times.toSorted((a, b) => a - b)[Math.ceil((times.length * rank) / 100) - 1] ?? NaN;
}
