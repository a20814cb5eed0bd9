export type Goal = { atLeast: number } | { atMost: number };

export interface Figure {
  work: string;
  chalkpost: string;
  baseline?: string;
  /** The value that is compared with the goal: a ratio, unless it has a unit. */
  value: number;
  unit?: string;
  goal: Goal;
}

/** So many things in so many milliseconds. */
export interface Throughput {
  count: number;
  elapsed: number;
}

export function compareRates(work: string, ours: Throughput, theirs: Throughput, atLeast: number): Figure {
  const rate = ({ count, elapsed }: Throughput): number => (count / elapsed) * 1000;
  const show = (throughput: Throughput): string => `${Math.round(rate(throughput)).toLocaleString('en')}/s`;
  return {
    work,
    chalkpost: show(ours),
    baseline: show(theirs),
    value: rate(ours) / rate(theirs),
    goal: { atLeast },
  };
}

export function holds({ value, goal }: Figure): boolean {
  return 'atLeast' in goal ? value >= goal.atLeast : value <= goal.atMost;
}

export function printFigures(figures: Figure[]): void {
  console.log('\n| Work | Chalkpost | Baseline | Result | Goal | Reached |\n|---|---|---|---|---|---|');
  for (const figure of figures) {
    const { work, chalkpost, baseline = '', value, unit = '×', goal } = figure;
    const bound = 'atLeast' in goal ? `≥ ${goal.atLeast}` : `≤ ${goal.atMost}`;
    const result = Number(value.toPrecision(3));
    const cells = [work, chalkpost, baseline, result + unit, bound + unit, holds(figure) ? 'yes' : 'no'];
    console.log(`| ${cells.join(' | ')} |`);
  }
}
