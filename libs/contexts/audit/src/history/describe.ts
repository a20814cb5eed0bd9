import { parseStreamName, type Logged } from '@chalkpost/event-store';
import { Phrases, type StepKind } from '@chalkpost/kernel';
import type { Fact } from '@chalkpost/rules';
import { allStreams, eventEntries } from './all-events';

/** The types that a teacher's history can hold, by label. */
export const eventLabels = allStreams
  .flatMap(({ kind, events }) => (kind.outlivesAccount ? [] : Object.entries(events)))
  .map(([type, { label }]) => ({ type, label }))
  .sort((a, b) => a.label.localeCompare(b.label, 'en'));

export function describe(
  event: Logged<Fact>,
  who: string,
  nameOf: (id: string) => string,
  zone: string,
): string {
  const entry = eventEntries.get(event.type);
  if (!entry) throw new Error(`No teacher's history holds ${event.type}`);
  return entry.history(event, new Phrases(who, nameOf, parseStreamName(event.stream).id, zone));
}

/** Null if History shows the event, and does not fold it. */
export function stepKindOf(event: Logged<Fact>): StepKind | null {
  const declared = eventEntries.get(event.type)?.kind ?? 'act';
  const kind = typeof declared === 'function' ? declared(event) : declared;
  return kind === 'act' || kind === 'failure' ? null : kind;
}
