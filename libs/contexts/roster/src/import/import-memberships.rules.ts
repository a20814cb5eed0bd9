import type { Roster } from '../roster/roster-state.rules';
import { groupOf } from '../roster/roster.rules';
import { isOverruled, type PeopleList } from './import-list.rules';
import { isMemberOf, ListedGroups, type ListedGroup } from './listed-groups.rules';

export interface GroupChange {
  groupId: string;
  name: string;
  isNew: boolean;
  joining: string[];
  leaving: string[];
}

interface Cast {
  /** Who each entry is. Undefined for one that is left out. */
  personIds: (string | undefined)[];
  spared: ReadonlySet<string>;
}

/** Who joins each group that the list names and, in a sync, who leaves it. Other groups stay as they are. */
export function groupChanges(
  roster: Roster,
  list: PeopleList,
  cast: Cast,
  newId: () => string,
): GroupChange[] {
  const groups = new ListedGroups(roster, list);
  const listedIn = new Map(groups.all.map((group) => [group, new Set<string>()]));
  const entries = new Map<string, number>();
  for (const [entry, person] of list.people.entries()) {
    const personId = cast.personIds[entry];
    if (!personId) continue;
    if (!entries.has(personId)) entries.set(personId, entry);
    for (const group of groups.of(person)) listedIn.get(group)?.add(personId);
  }
  const mayJoin = (id: string): boolean => !isOverruled(list, 'join', entries.get(id) ?? id);
  const mayLeave = (id: string): boolean =>
    entries.has(id)
      ? !isOverruled(list, 'leave', entries.get(id) ?? id)
      : !cast.spared.has(id) && !isOverruled(list, 'gone', id) && roster.people.has(id);

  return [...listedIn].flatMap(([group, listed]) => {
    const known = likeliest(roster, group, listed);
    const members = known && list.mode === 'sync' ? [...groupOf(roster, known).members.keys()] : [];
    const joining = [...listed].filter((id) => !isMemberOf(roster, group, id) && mayJoin(id));
    const leaving = members.filter((id) => !listed.has(id) && mayLeave(id));
    if (joining.length + leaving.length === 0) return [];
    return { groupId: known ?? newId(), name: group.name, isNew: !known, joining, leaving };
  });
}

/** Of groups that share a name, the list means the one that has most of its people, and last year's is left alone. */
function likeliest(roster: Roster, { ids }: ListedGroup, listed: Set<string>): string | undefined {
  if (ids.length < 2) return ids[0];
  const shared = (id: string): number =>
    groupOf(roster, id).members.count((_, personId) => listed.has(personId));
  return ids.map((id) => ({ id, shared: shared(id) })).sort((one, other) => other.shared - one.shared)[0]?.id;
}
