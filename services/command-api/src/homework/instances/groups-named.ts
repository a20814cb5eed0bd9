import { Invalid } from '@chalkpost/rules';
import type { NewInstance } from './instances.dto';

export function groupsNamedIn({
  groupId,
  groupIds,
}: Pick<NewInstance, 'groupId' | 'groupIds'>): string[] | undefined {
  if (groupId && groupIds) throw new Invalid('Give either groupId or groupIds');
  return groupId ? [groupId] : groupIds;
}
