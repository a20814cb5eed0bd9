import { LRUCache } from 'lru-cache';

export interface Rate {
  /** How many may come at once. */
  burst: number;
  perSecond: number;
}

/** A token bucket for each key, in memory. A bucket that is pushed out starts full again. */
export class TokenBuckets {
  // By size, since `max` would take the memory for all of them at the start.
  private readonly buckets = new LRUCache<string, { tokens: number; at: number }>({
    maxSize: 20_000,
    sizeCalculation: () => 1,
  });

  constructor(private readonly rate: Rate) {}

  /** Returns 0 if there was a token, and otherwise with the whole seconds until there is one. */
  take(key: string, now: number): number {
    const { burst, perSecond } = this.rate;
    let bucket = this.buckets.get(key);
    if (!bucket) this.buckets.set(key, (bucket = { tokens: burst, at: now }));
    // A clock that is set back takes nothing away.
    bucket.tokens = Math.min(burst, bucket.tokens + (Math.max(0, now - bucket.at) / 1000) * perSecond);
    bucket.at = now;
    if (bucket.tokens < 1) return Math.ceil((1 - bucket.tokens) / perSecond);
    bucket.tokens--;
    return 0;
  }
}
