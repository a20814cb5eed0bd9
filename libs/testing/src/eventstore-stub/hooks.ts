import type { Expected, Recorded } from './stub-log';

export interface SeenCall {
  method: string;
  peer: string;
  requiresLeader: boolean;
  /** Infinity if the client set none. */
  deadline: number;
}

export interface SeenAppend {
  stream: string;
  expected: Expected;
  ids: string[];
}

/** What the client gets in place of the answer to an append. */
export type Mishap = 'silence' | 'broken-connection' | 'commit-timeout' | 'no-position' | 'conflict';

/** Set these to watch the stub or to make it fail. */
export interface StubHooks {
  onCall?: (call: SeenCall) => void;
  /** The append commits once the promise ends, even if its client has given up by then. */
  beforeCommit?: (append: SeenAppend) => Promise<void> | void;
  afterCommit?: (append: SeenAppend) => Mishap | undefined;
  /** Before each event of a read. If it throws, the read fails with UNAVAILABLE. */
  beforeSending?: (event: Recorded) => Promise<void> | void;
  /** Makes this node a follower of the one on that port. */
  leaderPort?: number;
}
