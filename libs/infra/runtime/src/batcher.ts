import { setImmediate } from 'node:timers/promises';
import { groupBy } from './grouping';

interface Waiting<Item, Result> {
  item: Item;
  resolve: (result: Result) => void;
  reject: (error: unknown) => void;
}

const LARGEST = 100;

/** Gathers the calls that arrive while a flush is under way into the next, so that they share a commit. */
export class Batcher<Item, Result> {
  private readonly waiting: Waiting<Item, Result>[] = [];
  private flushing = false;

  /**
   * `flush` answers with one result for each item, in order. After an error for which `isOutage` holds, those who were
   * waiting get it too. Otherwise each batch would wait out a deadline of its own, one after another.
   */
  constructor(
    private readonly flush: (items: Item[]) => Promise<Result[]>,
    private readonly isOutage: (error: unknown) => boolean = () => false,
  ) {}

  add(item: Item): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ item, resolve, reject });
      if (!this.flushing) void this.drain();
    });
  }

  private async drain(): Promise<void> {
    this.flushing = true;
    while (this.waiting.length > 0) {
      await setImmediate();
      const batch = this.waiting.splice(0, LARGEST);
      try {
        const results = await this.flush(batch.map(({ item }) => item));
        results.forEach((result, index) => batch[index]?.resolve(result));
      } catch (error) {
        const behind = this.isOutage(error) ? this.waiting.splice(0) : [];
        for (const { reject } of [...batch, ...behind]) reject(error);
      }
    }
    this.flushing = false;
  }
}

/** Like `Batcher`, but each key's items are flushed by a call of their own, and share its result or its failure. */
export function batchedBy<Item, Result>(
  keyOf: (item: Item) => string,
  flush: (items: [Item, ...Item[]]) => Promise<Result>,
): (item: Item) => Promise<Result> {
  const batcher = new Batcher((items: Item[]) => {
    const flushes = new Map([...groupBy(items, keyOf)].map(([key, own]) => [key, flush(own)]));
    return Promise.allSettled(items.map((item) => flushes.get(keyOf(item)) as Promise<Result>));
  });
  return async (item) => {
    const result = await batcher.add(item);
    if (result.status === 'rejected') throw result.reason;
    return result.value;
  };
}
