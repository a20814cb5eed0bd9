import { createHash } from 'node:crypto';
import { isCurrentGroup } from '../archive/current.rules';
import type { Likeness } from '../duplicates/near-matches.rules';
import type { PersonDetails } from '../roster/roster-events.rules';
import type { Roster } from '../roster/roster-state.rules';
import { personOf } from '../roster/roster.rules';
import { differences, withPeopleChanged, type FieldChange } from './import-details.rules';
import type { ImportedField, PeopleList } from './import-list.rules';
import type { Matching } from './import-matching.rules';
import type { RosterDiff } from './roster-diff.rules';

export interface PreparedImport {
  /** As it is before the import. */
  roster: Roster;
  list: PeopleList;
  matching: Matching;
  diff: RosterDiff;
}

type Contact = Pick<PersonDetails, 'fullName' | 'email'>;

interface ImportedEntry extends Contact {
  entry: number;
  personId: string | null;
  guardianEmail: string | null;
  externalId: string | null;
  known: boolean;
  restored: boolean;
  unsubscribed: boolean;
  guardianUnsubscribed: boolean;
  groups: string[];
  joins: string[];
  unnamed: boolean;
  kept: ImportedField[];
}

interface UncertainEntry extends Contact {
  entry: number;
  groups: string[];
  verdict: Matching['matches'][number]['outcome'];
  personId: string | null;
  matches: (Contact & { personId: string; groups: string[]; likeness: Likeness | null })[];
}

/** What an import changes, for the teacher to read. */
export interface ImportSummary {
  people: ImportedEntry[];
  updated: (Contact & { entry: number; personId: string; changes: FieldChange[] })[];
  left: (Contact & { entry: number | null; personId: string; groups: string[] })[];
  similar: UncertainEntry[];
  newGroups: string[];
  joinedGroups: { id: string; name: string }[];
  newMemberships: number;
  digest: string;
}

/** Computed by applying the diff's own events to the roster, so that it cannot claim what the import does not do. */
export function summarizeImport(prepared: PreparedImport): ImportSummary {
  const { roster, diff } = prepared;
  const after = withPeopleChanged(roster, diff.events);
  const entries = new Map(diff.personIds.map((id, entry) => [id, entry] as const).reverse());
  const changes = {
    people: peopleOf(prepared, after),
    updated: [...diff.updated].map(([personId, changes]) => {
      const { fullName, email } = personOf(after, personId).details;
      return { entry: entries.get(personId) ?? 0, personId, fullName, email, changes };
    }),
    left: [...namesByPerson(diff.groups, 'leaving')]
      .map(([personId, groups]) => {
        const { fullName, email } = personOf(after, personId).details;
        return { entry: entries.get(personId) ?? null, personId, fullName, email, groups };
      })
      .sort((one, other) => byName.compare(one.fullName, other.fullName)),
    newGroups: diff.groups.filter(({ isNew }) => isNew).map(({ name }) => name),
    joinedGroups: diff.groups
      .filter(({ isNew, joining }) => !isNew && joining.length > 0)
      .map(({ groupId, name }) => ({ id: groupId, name })),
    newMemberships: diff.groups.reduce((sum, { joining }) => sum + joining.length, 0),
  };
  // Each request makes up other ids for those who are new.
  const lasting = JSON.stringify(changes, (key, value: unknown) =>
    key === 'personId' && diff.added.has(value as string) ? null : value,
  );
  const digest = createHash('sha256').update(lasting).digest('hex');
  return { ...changes, similar: similarOf(prepared), digest };
}

const byName = new Intl.Collator('en');

function peopleOf({ roster, list, diff }: PreparedImport, after: Roster): ImportSummary['people'] {
  const joins = namesByPerson(diff.groups, 'joining');
  const told = new Set<string>();
  return list.people.flatMap((listed, entry) => {
    const personId = diff.personIds[entry];
    if (!personId) return [];
    // A bare address may name somebody a second time, who is still added only once.
    const known = told.has(personId) || roster.people.has(personId);
    told.add(personId);
    const { details, unsubscribed } = personOf(after, personId);
    const { fullName, email, guardianEmail, externalId = null } = details;
    return {
      ...{ entry, personId, fullName, email, guardianEmail, externalId, known },
      restored: roster.archivedPeople.has(personId),
      unsubscribed: unsubscribed.student,
      guardianUnsubscribed: unsubscribed.guardian,
      groups: listed.groups,
      joins: joins.get(personId) ?? [],
      unnamed: listed.unnamed ?? false,
      kept: differences(details, listed).map(({ field }) => field),
    };
  });
}

function similarOf({ roster, list, matching }: PreparedImport): ImportSummary['similar'] {
  const doubted = new Set(
    matching.matches.flatMap(({ candidates }) => candidates.map(({ personId }) => personId)),
  );
  if (doubted.size === 0) return [];
  const groups = [...roster.groups.values()].filter(isCurrentGroup).map(({ details: { name }, members }) => ({
    name,
    members: [...members.keys()].filter((id) => doubted.has(id)),
  }));
  const groupsOf = namesByPerson(groups, 'members');
  return list.people.flatMap(({ fullName, email, groups }, entry) => {
    const { outcome = 'new', personId = null, candidates = [] } = matching.matches[entry] ?? {};
    const matches = candidates.map((candidate) => {
      const { fullName, email } = personOf(roster, candidate.personId).details;
      return { ...candidate, fullName, email, groups: groupsOf.get(candidate.personId) ?? [] };
    });
    return matches.length > 0 ? { entry, fullName, email, groups, verdict: outcome, personId, matches } : [];
  });
}

function namesByPerson<Field extends string>(
  groups: ({ name: string } & Record<Field, string[]>)[],
  field: Field,
): Map<string, string[]> {
  const names = new Map<string, string[]>();
  for (const group of groups)
    for (const personId of group[field]) {
      if (!names.has(personId)) names.set(personId, []);
      names.get(personId)?.push(group.name);
    }
  return names;
}
