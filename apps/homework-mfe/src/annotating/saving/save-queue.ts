import { useSyncExternalStore } from 'react';

export interface Save<Item> {
  item: Item;
  /** It must be safe to repeat. */
  send: () => Promise<void>;
  onFailure: (error: Error) => void;
}

export interface Unsaved<Item> {
  items: Item[];
  /** Why the first of them is not saved. The others wait behind it. */
  failure?: Error;
}

const busyQueues = new Set<{ current: () => { failure?: Error } }>();
const listenersToAll = new Set<() => void>();

function askBeforeLeaving(event: BeforeUnloadEvent): void {
  event.preventDefault();
}

/** Sends changes one at a time, in order. It lives outside React, so that saving goes on when the screen moves on. */
export class SaveQueue<Item> {
  private saves: Save<Item>[] = [];
  private unsaved: Unsaved<Item> = { items: [] };
  private isSending = false;
  private readonly listeners = new Set<() => void>();

  readonly current = (): Unsaved<Item> => this.unsaved;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  add(save: Save<Item>): void {
    this.saves.push(save);
    this.retry();
  }

  readonly retry = (): void => {
    this.publish();
    if (!this.isSending) void this.sendAll();
  };

  /** Gives up the first `count` changes after a failure, and goes on with the rest. */
  discard(count: number): void {
    if (this.isSending) return;
    this.saves.splice(0, count);
    this.retry();
  }

  private async sendAll(): Promise<void> {
    this.isSending = true;
    for (let save = this.saves[0]; save; save = this.saves[0]) {
      try {
        await save.send();
      } catch (error) {
        this.publish(error as Error);
        save.onFailure(error as Error);
        break;
      }
      this.saves.shift();
      this.publish();
    }
    this.isSending = false;
  }

  private publish(failure?: Error): void {
    this.unsaved = { items: this.saves.map(({ item }) => item), failure };
    if (this.saves.length > 0) busyQueues.add(this);
    else busyQueues.delete(this);
    (busyQueues.size > 0 ? addEventListener : removeEventListener)('beforeunload', askBeforeLeaving);
    (failure ? addEventListener : removeEventListener)('online', this.retry);
    for (const listener of [...this.listeners, ...listenersToAll]) listener();
  }
}

export function useUnsaved<Item>(queue: SaveQueue<Item>): Unsaved<Item> {
  return useSyncExternalStore(queue.subscribe, queue.current);
}

/** How all students' ink and files stand, including those of students who are no longer on screen. */
export function useAnnotationSaving(): 'saved' | 'saving' | 'failed' {
  return useSyncExternalStore(subscribeToAll, () => {
    if (busyQueues.size === 0) return 'saved';
    return [...busyQueues].some((queue) => queue.current().failure) ? 'failed' : 'saving';
  });
}

function subscribeToAll(listener: () => void): () => void {
  listenersToAll.add(listener);
  return () => listenersToAll.delete(listener);
}
