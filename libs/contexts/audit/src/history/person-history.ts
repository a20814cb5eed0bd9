import type { Logged, Position } from '@chalkpost/event-store';
import type { Access } from '@chalkpost/rules';
import type { DomainEvent } from './all-events';
import { wordsFor } from './entries';
import { eventsOf, type Sources } from './events';
import { forStudent } from './for-student';
import type { ReadableEvent } from './readable';

export interface OwnEvent extends Pick<
  ReadableEvent,
  'type' | 'occurredAt' | 'stream' | 'data' | 'text' | 'personal'
> {
  by: string;
  description: string;
}

const AT_A_TIME = 100;

/** The history as a person may receive it: with their drafts, and with nothing about anybody else. */
export async function* historyOfPerson(
  sources: Sources,
  access: Access,
  { personId, upTo }: { personId: string; upTo: Position },
): AsyncIterable<OwnEvent> {
  const waiting: Logged<DomainEvent>[] = [];
  for await (const { event } of eventsOf(sources, access, { personId, upTo })) {
    const shown = forStudent(event, personId);
    if (shown) waiting.push(shown);
    if (waiting.length === AT_A_TIME) yield* await inWords(sources, access, waiting.splice(0));
  }
  yield* await inWords(sources, access, waiting);
}

async function inWords(sources: Sources, access: Access, events: Logged<DomainEvent>[]): Promise<OwnEvent[]> {
  const toEntry = await wordsFor(sources, access, events);
  return events.map((event) => {
    const { type, occurredAt, stream, data, text, personal } = event as ReadableEvent;
    const { actor, description } = toEntry(event);
    return { occurredAt, description, by: actor.name, type, stream, data, text, personal };
  });
}
