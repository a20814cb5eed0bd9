import { until } from '@chalkpost/testing';

const PATIENCE = 20 * 60_000;

export async function readMetrics(url: string): Promise<(name: string) => number> {
  const page = await (await fetch(`${url}/metrics`)).text();
  return (name) => Number(new RegExp(`^${name} (\\S+)$`, 'm').exec(page)?.[1]);
}

/** A mail's task stays due until its outcome is in the log. */
export async function untilIdle(url: string): Promise<void> {
  const backlogs = ['consumer_lag_messages', 'oldest_unsent_mail_seconds', 'projection_lag_seconds'];
  const isIdle = async (): Promise<boolean> => {
    const metric = await readMetrics(url);
    return backlogs.every((name) => metric(`chalkpost_${name}`) === 0);
  };
  await until('all mail is recorded and projected', isIdle, PATIENCE);
}
