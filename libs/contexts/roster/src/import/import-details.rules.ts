import { addressKey, isLongerThan, limits } from '@chalkpost/contract';
import { updatePerson } from '../people/people.rules';
import type { PersonDetails, RosterEvent } from '../roster/roster-events.rules';
import type { Roster } from '../roster/roster-state.rules';
import { identityOf, personOf, rosterStream } from '../roster/roster.rules';
import { importedFields, type ImportedField, type ListedPerson } from './import-list.rules';

export interface FieldChange {
  field: ImportedField;
  from: string | null;
  to: string;
}

/**
 * The fields in which the list differs. An empty cell is no difference, since many lists leave out what they
 * do not know.
 */
export function differences(known: PersonDetails, listed: ListedPerson): FieldChange[] {
  return importedFields.flatMap((field) => {
    const [from, given] = [known[field] ?? null, listed[field]];
    if (!given || (field === 'fullName' && listed.unnamed)) return [];
    const to = field === 'notes' ? withNotes(from, given) : given;
    const keyOf = field === 'email' || field === 'guardianEmail' ? addressKey : plain;
    const isSame = field === 'notes' ? to === from : from !== null && keyOf(from) === keyOf(to);
    return isSame ? [] : { field, from, to };
  });
}

/** The teacher's own notes are never replaced. */
function withNotes(known: string | null, listed: string): string {
  if (!known || listed.includes(known)) return listed;
  const both = `${known}\n${listed}`;
  return known.includes(listed) || isLongerThan(both, limits.text) ? known : both;
}

function plain(text: string): string {
  return text.replace(/\s+/g, ' ').normalize().toLowerCase();
}

export interface Updated {
  /** The roster after the updates. */
  roster: Roster;
  events: RosterEvent[];
  made: Map<string, FieldChange[]>;
  /** The people who already have the name and address that somebody else was to get. */
  inTheWay: string[];
}

/**
 * Uses the same rule as a manual edit. Anyone who is to get another person's name and address is updated
 * after those are free.
 */
export function updatePeople(roster: Roster, wanted: Map<string, FieldChange[]>): Updated {
  const updated: Updated = { roster, events: [], made: new Map(), inTheWay: [] };
  const waitingFor = new Map<string, string[]>();
  const update = (personId: string, changes: FieldChange[]): void => {
    const events = updatePerson(updated.roster, personId, valuesOf(changes));
    if (events.length === 0) return;
    updated.roster = withPeopleChanged(updated.roster, events);
    updated.events.push(...events);
    updated.made.set(personId, changes);
  };

  const queue = [...wanted.keys()];
  for (const personId of queue) {
    const changes = wanted.get(personId) ?? [];
    const details = { ...personOf(roster, personId).details, ...valuesOf(changes) };
    const holder = updated.roster.personByIdentity.get(identityOf(details)) ?? personId;
    if (holder !== personId) {
      waitingFor.set(holder, [...(waitingFor.get(holder) ?? []), personId]);
      continue;
    }
    update(personId, changes);
    queue.push(...(waitingFor.get(personId) ?? []));
    waitingFor.delete(personId);
  }

  for (const personId of [...waitingFor.values()].flat())
    update(
      personId,
      wanted.get(personId)?.filter(({ field }) => field !== 'fullName' && field !== 'email') ?? [],
    );
  return { ...updated, inTheWay: [...waitingFor.keys()] };
}

function valuesOf(changes: FieldChange[]): Partial<PersonDetails> {
  return Object.fromEntries(changes.map(({ field, to }) => [field, to]));
}

/** The roster with its people as these events will leave them. Its groups stay as they are. */
export function withPeopleChanged(roster: Roster, events: RosterEvent[]): Roster {
  return events
    .filter(({ data }) => 'personId' in data)
    .reduce(
      (state, event) => rosterStream.evolve(state, { ...event, occurredAt: '', revision: state.revision }),
      roster,
    );
}
