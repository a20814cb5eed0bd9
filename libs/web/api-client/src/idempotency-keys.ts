import { readStored, removeStored, store } from './storage';

/** Reuses the key when the same request is sent again, and makes a new key for any other request. */
export class IdempotencyKeys {
  private last?: Record<string, unknown>;

  /** With a storage name, a request that was never confirmed keeps its key over a reload. */
  constructor(private readonly storageName?: string) {}

  keyFor(input: unknown): string {
    const request = JSON.stringify([input]);
    const last = this.last ?? (this.storageName ? readStored(this.storageName) : undefined);
    const key = last?.request === request && typeof last.key === 'string' ? last.key : randomKey();
    this.last = { request, key };
    if (this.storageName) store(this.storageName, this.last);
    return key;
  }

  /** A form keeps its key while it closes, so that a late second click is a retry and creates no duplicate. */
  confirm({ repeatable }: { repeatable: boolean }): void {
    if (this.storageName) removeStored(this.storageName);
    if (repeatable) this.last = undefined;
  }
}

// `crypto.randomUUID` is missing on a plain-http address other than localhost.
export function randomKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
