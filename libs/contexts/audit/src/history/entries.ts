import { getProfile, type Profile } from '@chalkpost/accounts';
import { parseStreamName, type Logged, type SealedEvent } from '@chalkpost/event-store';
import { NAMED_AT_MOST } from '@chalkpost/kernel';
import type { Page, Paging } from '@chalkpost/projections';
import { NotFound, type Access } from '@chalkpost/rules';
import { validate as isUuid } from 'uuid';
import { auditStream } from '../auditors/auditor-link.rules';
import type { DomainEvent } from './all-events';
import { describe } from './describe';
import { eventsAt, type Opened, type Sources } from './events';
import { listLines, type Fold, type Line } from './folded-steps';
import { findPlace, listPlaces, type HistoryFilter } from './history-queries';
import { findNames } from './name-queries';
import { readable, type ReadableEvent } from './readable';
import { withoutTokens } from './without-tokens';

export const actorKinds = ['teacher', 'person', 'auditor', 'system'] as const;

export interface Actor {
  id: string;
  kind: (typeof actorKinds)[number];
  name: string;
}

/** An event in plain words. */
export interface Entry {
  id: string;
  type: string;
  occurredAt: string;
  actor: Actor;
  description: string;
}

export interface ListedEntry extends Entry {
  folded?: Fold;
}

export interface DetailedEntry extends Entry {
  event: ReadableEvent;
  stored: Pick<SealedEvent, 'body' | 'hash'>;
  cause: Entry | null;
  origin: Entry | null;
}

type Event = Logged<DomainEvent>;

/** The instances of a repeat form one chain of causes for as long as it runs. */
const MOST_CAUSES = 20;

export async function listEntries(
  sources: Sources,
  access: Access,
  filter: HistoryFilter & Paging & { folded?: boolean },
): Promise<Page<ListedEntry>> {
  const { items, nextCursor }: Page<Line> = await (filter.folded
    ? listLines(sources.db, access, filter)
    : listPlaces(sources.db, access, filter, 'desc'));
  const events = (await eventsAt(sources, items)).map(({ event }) => event);
  const toEntry = await wordsFor(sources, access, events);
  return { items: events.map((event, at) => ({ ...toEntry(event), folded: items[at]?.folded })), nextCursor };
}

export async function getEntry(sources: Sources, access: Access, id: string): Promise<DetailedEntry> {
  const found = await findEvent(sources, access, id);
  if (!found) throw new NotFound('Event');
  const { event, stored } = found;
  const causes = await causesOf(sources, access, event);
  const toEntry = await wordsFor(sources, access, [event, ...causes]);
  const entries = causes.map(toEntry);
  return {
    ...toEntry(event),
    event: readable(event, access.role),
    stored: { body: stored.body, hash: stored.hash },
    cause: entries[0] ?? null,
    origin: entries.at(-1) ?? null,
  };
}

/** Nearest first. The chain ends at an event that a request caused. */
async function causesOf(sources: Sources, access: Access, event: Event): Promise<Event[]> {
  const causes: Event[] = [];
  while (causes.length < MOST_CAUSES) {
    const cause = await findEvent(sources, access, (causes.at(-1) ?? event).causationId);
    if (!cause) break;
    causes.push(cause.event);
  }
  return causes;
}

async function findEvent(sources: Sources, access: Access, id: string): Promise<Opened | undefined> {
  const place = isUuid(id) ? await findPlace(sources.db, access, id) : undefined;
  return place && (await eventsAt(sources, [place]))[0];
}

export async function wordsFor(
  { db }: Sources,
  access: Access,
  events: Event[],
): Promise<(event: Event) => Entry> {
  const profile = await getProfile(db, access);
  const names = await findNames(db, access, [...new Set(events.flatMap(idsIn))]);
  const nameOf = (id: string): string => names.get(id) ?? 'Unknown';
  return (event) => {
    const { id, type, occurredAt } = event;
    const actor = withoutTokens(actorOf(event, profile, nameOf));
    const description = withoutTokens(describe(event, actor.name, nameOf, profile.timeZone));
    return { id, type, occurredAt, actor, description };
  };
}

function actorOf(
  { actor: id, teacher, stream }: Event,
  profile: Profile,
  nameOf: (id: string) => string,
): Actor {
  if (id === 'system') return { id, kind: 'system', name: 'Chalkpost' };
  if (id === teacher) return { id, kind: 'teacher', name: profile.fullName };
  return {
    id,
    kind: parseStreamName(stream).kind === auditStream.name ? 'auditor' : 'person',
    name: nameOf(id),
  };
}

/** Only the first few ids of a long list are ever named. */
function idsIn({ stream, actor, data }: Event): string[] {
  const within = (value: unknown): unknown[] => {
    if (Array.isArray(value)) return value.slice(0, NAMED_AT_MOST).flatMap(within);
    return typeof value === 'object' && value !== null ? Object.values(value).flatMap(within) : [value];
  };
  return [parseStreamName(stream).id, actor, ...within(data)].filter((value): value is string =>
    isUuid(value),
  );
}
