import { once } from 'node:events';
import { readMail, type Inbox, type ReceivedMail } from '@chalkpost/testing';
import type { Rig } from './rig';

/** The message that is wanted: the one that makes up a count, or the newest to an address. */
export type Question = { count: number } | { address: string };

export interface Accepted {
  count: number;
  at: number;
  source: string;
}

/** An SMTP server that costs the sender's process nothing, and parses no message. */
export interface MailSink extends Inbox {
  url: string;
  /** Waits until this many messages have been accepted in all, and returns the last. */
  reaches(count: number): Promise<Accepted>;
  count(): Promise<number>;
  waitFor(address: string): Promise<Omit<ReceivedMail, 'recipients'>>;
}

export async function startMailSink(rig: Rig): Promise<MailSink> {
  const { child, port } = await rig.serve('mail-sink-server');
  let lastTurn: Promise<unknown> = Promise.resolve();
  const ask = (question: Question): Promise<Accepted> => {
    const answer = lastTurn.then(async () => {
      child.send(question);
      return (await once(child, 'message'))[0] as Accepted;
    });
    return (lastTurn = answer);
  };
  return {
    url: `smtp://127.0.0.1:${port}`,
    reaches: (count) => ask({ count }),
    count: async () => (await ask({ count: 0 })).count,
    waitFor: async (address) => readMail(Buffer.from((await ask({ address })).source)),
  };
}
