import type { Activity } from '@chalkpost/api-client';
import { groupAddress, handInAddress, instanceAddress, personAddress, runAddress } from '@chalkpost/contract';

/** Where the thing that an entry is about can be seen, if it still can. */
export function activityAddress(entry: Activity): string | undefined {
  const { activityType, instanceId, assignmentId, personId, groupId, subjectDeleted } = entry;
  if (activityType === 'assignment_submitted' && instanceId && personId && !subjectDeleted)
    return handInAddress(instanceId, personId);
  if (activityType === 'reply_received') return '/submissions?tab=replies';
  if (entry.runId) return runAddress(entry.runId);
  // An instance outlives its homework and its people.
  if (instanceId && assignmentId) return instanceAddress({ id: instanceId, assignmentId });
  if (subjectDeleted) return undefined;
  if (assignmentId) return `/homework/assignment/${assignmentId}`;
  if (groupId) return groupAddress(groupId);
  return personId ? personAddress(personId) : undefined;
}
