import type { Heading } from '@chalkpost/incoming-mail';

/** A message in the inbox, of which only the heading has been fetched. */
export interface Incoming {
  heading: Heading;
  size: number;
  /** By the mail server's clock, which the sender cannot set. */
  receivedAt: number;
  /** How often it has been put off. */
  tries: number;
  correlationId: string;
  /** Undefined if the server will not give it. */
  download(mostBytes: number): Promise<Buffer | undefined>;
}

/** A message that is not ours is `done` too. */
export type Taking = 'done' | 'later';
