export interface Caller {
  teacher: string;
  /** A program has none. */
  sessionId?: string;
  /** Set if it is not the teacher who asks, but an auditor of theirs. */
  auditorLinkId?: string;
}
