/** The operator must change something before Chalkpost can start. The message says what. */
export class CannotStart extends Error {}

/** A store did not answer, or had no room. If a write was under way, its outcome is unknown. */
export class StoreUnavailable extends Error {
  constructor(store: string, cause: unknown) {
    super(
      isDiskFull(cause) ? `${store} cannot write, because its disk is full` : `${store} is not answering`,
      { cause },
    );
  }
}

/** The system's codes, and Postgres's SQLSTATE. */
const NO_ROOM = /^(ENOSPC|EDQUOT|53100)$/;

/** Looks through the causes too. */
export function isDiskFull(error: unknown): boolean {
  if (typeof error !== 'object' || error === null) return false;
  const { code = '', cause } = error as NodeJS.ErrnoException;
  return NO_ROOM.test(code) || isDiskFull(cause);
}
