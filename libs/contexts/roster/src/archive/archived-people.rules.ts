import type { Recorded } from '@chalkpost/rules';
import type { RosterEvent } from '../roster/roster-events.rules';
import type { Roster } from '../roster/roster-state.rules';

type Event = Recorded<Extract<RosterEvent, { type: 'PeopleArchived' | 'PeopleRestored' | 'MemberLeft' }>>;

export function archivedAfter({ archivedPeople, people }: Roster, event: Event): Roster['archivedPeople'] {
  const { personIds } = event.data;
  switch (event.type) {
    case 'PeopleArchived': {
      const { withGroupId } = event.data;
      const archived = { archivedAt: Date.parse(event.occurredAt), groupIds: [], withGroupId };
      // Somebody who has been erased since is not among the people.
      return archivedPeople.merge(personIds.filter((id) => people.has(id)).map((id) => [id, archived]));
    }
    case 'PeopleRestored':
      return archivedPeople.deleteAll(personIds);
    case 'MemberLeft':
      return personIds.reduce((all, id) => {
        const archived = all.get(id);
        return archived
          ? all.set(id, { ...archived, groupIds: [...archived.groupIds, event.data.groupId] })
          : all;
      }, archivedPeople);
  }
}
