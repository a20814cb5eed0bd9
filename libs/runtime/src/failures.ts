/** The operator must change something before Chalkpost can start. The message says what. */
export class CannotStart extends Error {}

/** A store did not answer. If a write was under way, its outcome is unknown. */
export class StoreAway extends Error {
  constructor(store: string, cause: unknown) {
    super(`${store} is not answering`, { cause });
  }
}
