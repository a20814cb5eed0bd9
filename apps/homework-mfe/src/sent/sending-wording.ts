import type { Sending } from '@chalkpost/api-client';
import {
  counted,
  formatCount,
  instanceAddress,
  runAddress,
  statusLabels,
  type Label,
} from '@chalkpost/contract';

/** A step has no instance to open until it is sent. */
export function addressOf(sending: Sending): string {
  return sending.runId && sending.step !== null ? runAddress(sending.runId) : instanceAddress(sending);
}

export function audienceOf({ person, people, groups, groupCount }: Sending): string {
  if (person) return person.fullName;
  if (people?.names.length === 0) return counted(people.count, 'person', 'people');
  // Filtered by a class, the row has only that class's part.
  if (groups.length === 1 && groupCount > 1)
    return `${groups[0]?.name} (one of ${formatCount(groupCount)} classes)`;
  const names = people?.names ?? groups.map(({ name }) => name);
  const more = (people?.count ?? groupCount) - names.length;
  return names.join(', ') + (more > 0 ? ` and ${formatCount(more)} more` : '') || 'Removed recipient';
}

export function labelOf({ state, status, held, paused, sendAt, undeliveredCount }: Sending): Label {
  if (state === 'canceled') return statusLabels.canceled;
  if (held && status === 'pending')
    return { word: 'Held', tone: 'warning', title: 'It waits for your decision' };
  if (paused) return { word: 'Paused', tone: 'neutral' };
  if (state === 'coming') return { word: sendAt ? 'Scheduled' : 'Waiting', tone: 'neutral' };
  if (status === 'pending' && undeliveredCount > 0) return { word: 'Not delivered', tone: 'danger' };
  return statusLabels[status];
}

/** Whether anyone could have handed in. */
export function hasProgress({ state, type, assignedCount }: Sending): boolean {
  return state !== 'coming' && type !== 'none' && assignedCount > 0;
}

export function shareDone({ submittedCount, assignedCount }: Sending | Sending['groups'][number]): string {
  return `${formatCount(submittedCount)} of ${formatCount(assignedCount)}`;
}
