import { readScore, scoreFault } from '@chalkpost/contract';

type Reading = { fault: string } | { points: number | null; outOf?: number };

/** "7/10" is scaled to the maximum. Where there is none, `outOf` is to become the maximum. */
export function readPoints(typed: string, max: number | null): Reading {
  const fault = scoreFault(typed, max);
  if (fault) return { fault };
  const { score = null, outOf } = readScore(typed) ?? {};
  if (max === 0 && score) return { fault: 'This question carries no points' };
  if (score === null || outOf === undefined || max === null) return { points: score, outOf };
  return { points: Math.round((score / outOf) * max * 100) / 100 };
}
