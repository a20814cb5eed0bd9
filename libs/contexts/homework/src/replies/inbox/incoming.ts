import type { Heading } from '@chalkpost/incoming-mail';

/** A message in the inbox, of which only the headers have been fetched. */
export interface Incoming {
  heading: Heading;
  size: number;
  /** By the mail server's clock, which the sender cannot set. */
  receivedAt: number;
  /** How often it has been deferred. */
  tries: number;
  correlationId: string;
  /** Undefined if the server will not give it. */
  download(mostBytes: number): Promise<Buffer | undefined>;
}

/** A message that is not meant for Chalkpost is `done` too. */
export type InboxResult = 'done' | 'later';
