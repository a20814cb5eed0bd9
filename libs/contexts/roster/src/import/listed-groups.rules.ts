import { currentGroupOf, isCurrentGroup } from '../archive/current.rules';
import { groupNameKey } from '../duplicates/like-names.rules';
import type { Roster } from '../roster/roster-state.rules';
import type { ListedPerson, PeopleList } from './import-list.rules';

/** A group as a list names it. */
export interface ListedGroup {
  name: string;
  /** Names need not be unique, so there may be several. None, if it is still to be created. */
  ids: string[];
}

/** The groups that a list names, found whatever their case, and failing that whatever their punctuation. */
export class ListedGroups {
  private readonly byName = new Map<string, ListedGroup>();
  private readonly ofEverybody: ListedGroup[] = [];

  constructor(roster: Roster, { people, groupId }: PeopleList) {
    if (groupId) {
      const group = { name: currentGroupOf(roster, groupId).details.name, ids: [groupId] };
      this.ofEverybody.push(group);
    }
    const existing = new Map<string, ListedGroup>();
    for (const [id, { details }] of roster.groups.filter(isCurrentGroup)) {
      const group = existing.get(keyOf(details.name)) ?? { name: details.name, ids: [] };
      group.ids.push(id);
      existing.set(keyOf(details.name), group);
    }
    const respelled = new Map([...existing.values()].map((group) => [groupNameKey(group.name), group]));
    for (const name of new Set(people.flatMap(({ groups }) => groups))) {
      const group = existing.get(keyOf(name)) ?? respelled.get(groupNameKey(name)) ?? { name, ids: [] };
      if (!this.byName.has(keyOf(name))) this.byName.set(keyOf(name), group);
    }
    // If the import was started from a group, that group is the one that its name means.
    for (const chosen of this.ofEverybody)
      for (const [key, { ids }] of this.byName)
        if (ids.some((id) => id === groupId)) this.byName.set(key, chosen);
  }

  get all(): ListedGroup[] {
    return [...new Set([...this.byName.values(), ...this.ofEverybody])];
  }

  of({ groups }: ListedPerson): ListedGroup[] {
    return [
      ...new Set([...groups.flatMap((name) => this.byName.get(keyOf(name)) ?? []), ...this.ofEverybody]),
    ];
  }
}

export function isMemberOf(roster: Roster, { ids }: ListedGroup, personId: string): boolean {
  return ids.some((id) => roster.groups.get(id)?.members.has(personId));
}

function keyOf(name: string): string {
  return name.replace(/\s+/g, ' ').normalize('NFKC').toLowerCase();
}
