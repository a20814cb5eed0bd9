import { isOutage } from '@chalkpost/database';

interface Turns<Result> {
  running: Promise<Result>;
  next?: Promise<Result>;
}

/**
 * Runs one load at a time for each key. A caller never joins the load in progress, since that may have read
 * stale data before the call. All callers that arrive meanwhile share the next load.
 */
export class SharedLoads<Result> {
  private readonly turns = new Map<string, Turns<Result>>();

  run(key: string, load: () => Promise<Result>): Promise<Result> {
    const turns = this.turns.get(key);
    if (!turns) return this.start(key, load);
    return (turns.next ??= turns.running.then(
      () => this.start(key, load),
      (error: unknown) => {
        if (!isOutage(error)) return this.start(key, load);
        // Otherwise the waiting callers would sit through a second timeout.
        this.turns.delete(key);
        throw error;
      },
    ));
  }

  private start(key: string, load: () => Promise<Result>): Promise<Result> {
    const turns: Turns<Result> = {
      running: load().finally(() => {
        if (!turns.next) this.turns.delete(key);
      }),
    };
    this.turns.set(key, turns);
    return turns.running;
  }
}
