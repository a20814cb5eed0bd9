import { currentGroupsOf, personOf, type Roster } from '@chalkpost/roster';
import { refuseChanged, versionOf } from '../../http/versions';
import type { PersonChanges } from './people.dto';

type Details = ReturnType<typeof personOf>['details'];

export function personVersion({ fullName, email, notes, guardianEmail, externalId }: Details): string {
  return versionOf(fullName, email, notes, guardianEmail, externalId ?? null);
}

export function groupsVersion(groupIds: Iterable<string>): string {
  return versionOf([...groupIds].sort());
}

/** Joining or leaving a group matters only to a request that would replace the list of groups. */
export function refuseChangedPerson(
  roster: Roster,
  id: string,
  { groupIds }: Pick<PersonChanges, 'groupIds'>,
  ifMatch: string | undefined,
): void {
  refuseChanged(ifMatch, 'This person', () => personVersion(personOf(roster, id).details));
  if (!groupIds) return;
  refuseChanged(ifMatch, 'This person’s list of groups', () =>
    groupsVersion(currentGroupsOf(roster, id).keys()),
  );
}
