import { setImmediate } from 'node:timers/promises';
import { groupBy } from './grouping';

interface Waiting<Item, Result> {
  item: Item;
  resolve: (result: Result) => void;
  reject: (error: unknown) => void;
}

const LARGEST = 100;

/** Collects the calls that arrive during a flush into the next flush, so that they share a commit. */
export class Batcher<Item, Result> {
  private readonly waiting: Waiting<Item, Result>[] = [];
  private flushing = false;

  /**
   * `flush` returns one result for each item, in order. An error for which `isOutage` holds also rejects all
   * waiting calls. Otherwise each batch would wait for its own timeout, one after another.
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
