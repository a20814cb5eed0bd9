import { parseStreamName, type Logged } from '@chalkpost/event-store';
import { Phrases } from '@chalkpost/kernel';
import type { Fact } from '@chalkpost/rules';
import { allStreams, eventEntries } from './all-events';

/** The types that a teacher's history can hold, by label. */
export const eventLabels = allStreams
  .flatMap(({ kind, events }) => (kind.outlivesAccount ? [] : Object.entries(events)))
  .map(([type, { label }]) => ({ type, label }))
  .sort((a, b) => a.label.localeCompare(b.label, 'en'));

export function describe(event: Logged<Fact>, nameOf: (id: string) => string, zone: string): string {
  const entry = eventEntries.get(event.type);
  if (!entry) throw new Error(`No teacher's history holds ${event.type}`);
  return entry.history(event, new Phrases(nameOf, parseStreamName(event.stream).id, zone));
}
