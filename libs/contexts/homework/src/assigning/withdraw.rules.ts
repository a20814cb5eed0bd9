import type { Roster } from '@chalkpost/roster/rules';
import type { CancelReason } from '../instances/instance-events.rules';
import { recipientOf, type Instance } from '../instances/instance.rules';
import { groupsCarrying, isInAudienceOf } from './audience.rules';

/** Why the work that somebody owes is to be canceled, if it is. */
export function reasonToWithdraw(
  instance: Instance,
  roster: Roster,
  personId: string,
): CancelReason | undefined {
  if (!roster.people.has(personId)) return 'person-deleted';
  if (isInAudienceOf(instance, roster)(personId) || isPastWork(instance, roster, personId)) return undefined;
  return isArchivedWork(instance, roster, personId) ? 'archived' : 'left-group';
}

/** Whether they are archived, or have the instance only through groups that are. */
export function isArchivedWork(instance: Instance, roster: Roster, personId: string): boolean {
  return archivedTimes(instance, roster, personId).length > 0 && !isInAudienceOf(instance, roster)(personId);
}

/**
 * Work that was overdue when they were archived, or moved on to a new year, stays in the gradebook as not handed in.
 * It also stays if the teacher gives them more time afterwards.
 */
function isPastWork(instance: Instance, roster: Roster, personId: string): boolean {
  const { dueAt, dueChangedAt = -Infinity, delivery, formerDelivery } = recipientOf(instance, personId);
  const left = groupsCarrying(instance, roster, personId).flatMap(
    ({ formerMembers }) => formerMembers.get(personId) ?? [],
  );
  const endings = [...left, ...archivedTimes(instance, roster, personId)];
  const hasArrived = (delivery === 'queued' ? formerDelivery : delivery) === 'sent';
  return hasArrived && endings.some((endedAt) => dueAt <= endedAt || dueChangedAt > endedAt);
}

function archivedTimes(instance: Instance, roster: Roster, personId: string): number[] {
  const groups = groupsCarrying(instance, roster, personId).filter(({ members }) => members.has(personId));
  return [roster.archivedPeople.get(personId), ...groups].flatMap((one) => one?.archivedAt ?? []);
}
