import { randomKey, statusOf, type CommandHeaders } from '@chalkpost/api-client';
import type { Place } from '../place';
import type { Change } from './change';
import { tick } from './logical-clock';

/** One thing that the teacher did. */
export interface Step {
  /** Such as "The mark for question 2". It names no student, since names may be hidden later. */
  label: string;
  changes: Change[];
  /** Missing where undo passes over it. Empty where it cannot be undone, but must stop undo once. */
  undo?: Change[];
  place: Place;
}

interface Entry {
  change: Change;
  step: Step;
  idempotencyKey: string;
  savedAt?: number;
}

export interface Saving {
  entries: Entry[];
  undoable: Step[];
  /** Why the queue has stopped. It tries again by itself. */
  failure?: Error;
  /** Steps that the server refused, and that have been dropped. */
  refusals: { step: Step; error: Error }[];
}

const RETRY_DELAY = 3_000;
const KEPT = 500;

/** Sends the desk's changes one at a time and in order, and keeps the stack for undo. */
export class SaveQueue {
  private saving: Saving = { entries: [], undoable: [], refusals: [] };
  private readonly listeners = new Set<() => void>();
  private sending = false;
  private retryTimer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly send: (change: Change, headers: CommandHeaders) => Promise<unknown>,
    private readonly refresh: () => void,
  ) {}

  readonly read = (): Saving => this.saving;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  add(step: Step): void {
    const { entries, undoable, failure } = this.saving;
    const kept = entries.filter(({ savedAt }, at) => !savedAt || at >= entries.length - KEPT);
    const added = step.changes.map((change) => ({ change, step, idempotencyKey: randomKey() }));
    this.update({
      entries: [...kept, ...added],
      undoable: step.undo ? [...undoable.slice(-KEPT), step] : undoable,
    });
    if (!failure) this.resume();
  }

  /** Returns the step that it has undone. */
  undo(): Step | undefined {
    const step = this.saving.undoable.at(-1);
    if (!step?.undo) return undefined;
    this.update({ undoable: this.saving.undoable.slice(0, -1) });
    this.add({ label: `Undoing ${step.label.toLowerCase()}`, changes: step.undo, place: step.place });
    return step;
  }

  resume(): void {
    clearTimeout(this.retryTimer);
    if (!this.sending) void this.sendAll();
  }

  dismissRefusal(step: Step): void {
    this.update({ refusals: this.saving.refusals.filter((refusal) => refusal.step !== step) });
  }

  private async sendAll() {
    this.sending = true;
    let entry: Entry | undefined;
    while ((entry = this.saving.entries.find(({ savedAt }) => !savedAt))) {
      if (!(await this.settle(entry))) break;
    }
    this.sending = false;
    // After a 401 this is also how the shell learns that the teacher must sign in again.
    this.refresh();
  }

  /** False if the entry has to be sent again. Its idempotency key makes that safe. */
  private async settle(entry: Entry) {
    try {
      await this.send(entry.change, { 'Idempotency-Key': entry.idempotencyKey });
      const entries = this.saving.entries.map((each) =>
        each === entry ? { ...each, savedAt: tick() } : each,
      );
      this.update({ entries, failure: undefined });
    } catch (error) {
      if (isTemporary(error)) {
        this.update({ failure: error as Error });
        this.retryTimer = setTimeout(() => this.resume(), RETRY_DELAY);
        return false;
      }
      this.drop(entry, error as Error);
    }
    return true;
  }

  /** Work must not go back to a student without a mark that the teacher believes it to have. */
  private drop({ step, change }: Entry, error: Error) {
    const { entries, undoable, refusals } = this.saving;
    const dependsOnIt = (later: Change) =>
      later.kind === 'return' && (!('personId' in change) || later.personId === change.personId);
    const dropped = entries.filter(
      (each) => !each.savedAt && (each.step === step || dependsOnIt(each.change)),
    );
    const steps = [...new Set(dropped.map((each) => each.step))];
    const after = new Error('A change before it was refused.');
    this.update({
      entries: entries.filter((each) => !dropped.includes(each)),
      undoable: undoable.filter((each) => each !== step),
      refusals: [...refusals, ...steps.map((each) => ({ step: each, error: each === step ? error : after }))],
      failure: undefined,
    });
  }

  private update(changed: Partial<Saving>) {
    this.saving = { ...this.saving, ...changed };
    for (const listener of this.listeners) listener();
  }
}

export function hasUnsaved({ entries }: Saving): boolean {
  return entries.some(({ savedAt }) => !savedAt);
}

/** The changes that a response does not hold, if it was asked for at that time. */
export function changesSince({ entries }: Saving, askedAt: number): Change[] {
  return entries.filter(({ savedAt = Infinity }) => savedAt > askedAt).map(({ change }) => change);
}

function isTemporary(error: unknown) {
  const status = statusOf(error);
  return status === undefined || status > 500 || status === 429 || status === 401;
}
