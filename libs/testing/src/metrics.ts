import { openPage } from './api-client';
import { until } from './until';

export async function scrape(url: string): Promise<string> {
  return (await openPage(`${url}/metrics`)).text;
}

export function readMetric(text: string, name: string): number {
  const value = new RegExp(`^${name} (\\S+)$`, 'm').exec(text)?.[1];
  if (value === undefined) throw new Error(`There is no metric ${name}`);
  return Number(value);
}

/** For a process that runs all three services. A mail's task stays due until its outcome is in the log. */
export async function untilIdle(url: string, patience?: number): Promise<void> {
  const backlogs = ['consumer_lag_messages', 'oldest_unsent_mail_seconds', 'projection_lag_seconds'];
  const isIdle = async (): Promise<boolean> => {
    const text = await scrape(url);
    return backlogs.every((name) => readMetric(text, `chalkpost_${name}`) === 0);
  };
  await until('all mail is recorded and projected', isIdle, patience);
}
