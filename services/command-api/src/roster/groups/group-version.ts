import { groupOf, type Roster } from '@chalkpost/roster';
import { refuseChanged, versionOf } from '../../http/versions';
import type { GroupChanges } from './groups.dto';

export function groupVersion({ name, description }: { name: string; description: string | null }): string {
  return versionOf(name, description);
}

export function membersVersion(memberIds: Iterable<string>): string {
  return versionOf([...memberIds].sort());
}

/** Someone's joining or leaving matters only to a request that would replace the list of members. */
export function refuseChangedGroup(
  roster: Roster,
  id: string,
  { memberIds }: Pick<GroupChanges, 'memberIds'>,
  ifMatch: string | undefined,
): void {
  const { details, members } = groupOf(roster, id);
  refuseChanged(ifMatch, 'This group', () => groupVersion(details));
  if (memberIds) refuseChanged(ifMatch, 'This group’s list of members', () => membersVersion(members.keys()));
}
