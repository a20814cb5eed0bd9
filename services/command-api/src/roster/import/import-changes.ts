import { createHash } from 'node:crypto';
import {
  differences,
  personOf,
  withPeopleChanged,
  type ImportPlan,
  type Matching,
  type PeopleList,
  type Roster,
} from '@chalkpost/roster';
import type { ImportChanges } from './import-report.dto';

export interface Rehearsal {
  /** As it is before the import. */
  roster: Roster;
  list: PeopleList;
  matching: Matching;
  plan: ImportPlan;
}

/** Read from the roster as the plan's own events leave it, so that it cannot claim what the import does not do. */
export function changesOf(rehearsal: Rehearsal): ImportChanges {
  const { roster, plan } = rehearsal;
  const after = withPeopleChanged(roster, plan.events);
  const entries = new Map(plan.personIds.map((id, entry) => [id, entry] as const).reverse());
  const changes = {
    people: peopleOf(rehearsal, after),
    updated: [...plan.updated].map(([personId, changes]) => {
      const { fullName, email } = personOf(after, personId).details;
      return { entry: entries.get(personId) ?? 0, personId, fullName, email, changes };
    }),
    left: [...namesByPerson(plan.groups, 'leaving')]
      .map(([personId, groups]) => {
        const { fullName, email } = personOf(after, personId).details;
        return { entry: entries.get(personId) ?? null, personId, fullName, email, groups };
      })
      .sort((one, other) => byName.compare(one.fullName, other.fullName)),
    newGroups: plan.groups.filter(({ isNew }) => isNew).map(({ name }) => name),
    joinedGroups: plan.groups
      .filter(({ isNew, joining }) => !isNew && joining.length > 0)
      .map(({ groupId, name }) => ({ id: groupId, name })),
    newMemberships: plan.groups.reduce((sum, { joining }) => sum + joining.length, 0),
  };
  // Each request makes up other ids for those who are new.
  const lasting = JSON.stringify(changes, (key, value: unknown) =>
    key === 'personId' && plan.added.has(value as string) ? null : value,
  );
  const digest = createHash('sha256').update(lasting).digest('hex');
  return { ...changes, similar: similarOf(rehearsal), digest };
}

const byName = new Intl.Collator('en');

function peopleOf({ roster, list, plan }: Rehearsal, after: Roster): ImportChanges['people'] {
  const joins = namesByPerson(plan.groups, 'joining');
  const told = new Set<string>();
  return list.people.flatMap((listed, entry) => {
    const personId = plan.personIds[entry];
    if (!personId) return [];
    // A bare address may name somebody a second time, who is still added only once.
    const known = told.has(personId) || roster.people.has(personId);
    told.add(personId);
    const { details, unsubscribed } = personOf(after, personId);
    const { fullName, email, guardianEmail, externalId = null } = details;
    return {
      ...{ entry, personId, fullName, email, guardianEmail, externalId, known },
      unsubscribed: unsubscribed.student,
      guardianUnsubscribed: unsubscribed.guardian,
      groups: listed.groups,
      joins: joins.get(personId) ?? [],
      unnamed: listed.unnamed ?? false,
      kept: differences(details, listed).map(({ field }) => field),
    };
  });
}

function similarOf({ roster, list, matching }: Rehearsal): ImportChanges['similar'] {
  const doubted = new Set(
    matching.matches.flatMap(({ candidates }) => candidates.map(({ personId }) => personId)),
  );
  if (doubted.size === 0) return [];
  const groups = [...roster.groups.values()]
    .filter(({ deleted }) => !deleted)
    .map(({ details: { name }, members }) => ({
      name,
      members: [...members.keys()].filter((id) => doubted.has(id)),
    }));
  const groupsOf = namesByPerson(groups, 'members');
  return list.people.flatMap(({ fullName, email, groups }, entry) => {
    const { verdict = 'new', personId = null, candidates = [] } = matching.matches[entry] ?? {};
    const matches = candidates.map((candidate) => {
      const { fullName, email } = personOf(roster, candidate.personId).details;
      return { ...candidate, fullName, email, groups: groupsOf.get(candidate.personId) ?? [] };
    });
    return matches.length > 0 ? { entry, fullName, email, groups, verdict, personId, matches } : [];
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
