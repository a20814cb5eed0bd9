/** "2 points", or nothing for a question that carries none. */
export function describePoints(points = 0): string {
  return points === 0 ? '' : `${points} ${points === 1 ? 'point' : 'points'}`;
}

/** What a rubric item adds or takes away: "+2", "−1" or "0". */
export function signedPoints(points: number): string {
  return `${points > 0 ? '+' : points < 0 ? '−' : ''}${Math.abs(points)}`;
}
