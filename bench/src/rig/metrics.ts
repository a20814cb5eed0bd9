import * as testing from '@chalkpost/testing';

const IDLE_TIMEOUT = 20 * 60_000;

export async function readMetrics(url: string): Promise<(name: string) => number> {
  const text = await testing.scrape(url);
  return (name) => testing.readMetric(text, name);
}

export function untilIdle(url: string): Promise<void> {
  return testing.untilIdle(url, IDLE_TIMEOUT);
}
