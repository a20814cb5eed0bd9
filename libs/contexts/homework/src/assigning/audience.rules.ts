import { formatCount, limits } from '@chalkpost/contract';
import {
  broughtKey,
  currentGroupOf,
  currentPersonOf,
  isCurrentGroup,
  isCurrentPerson,
  mergedId,
  type Group,
  type Membership,
  type Roster,
} from '@chalkpost/roster/rules';
import { Invalid, Refusal } from '@chalkpost/rules';
import type { CancelReason, InstanceTerms } from '../instances/instance-events.rules';
import { termsOf, type Instance } from '../instances/instance.rules';

/** Whom an instance is for. Its recipients are those of them who have been given it. */
type Audience = Pick<InstanceTerms, 'personId' | 'personIds' | 'groupIds'>;

export function readAudience(
  {
    personId,
    personIds = [],
    groupIds = [],
  }: { personId?: string; personIds?: string[]; groupIds?: string[] },
  roster: Roster,
): Audience {
  if (personId !== undefined && personIds.length > 0) throw new Invalid('Give either personId or personIds');
  if (personIds.length > 0 && groupIds.length > 0) throw new Invalid('Choose either people or groups');
  const chosen = personId === undefined ? [...new Set(personIds)] : [personId];
  if ((chosen.length === 0) === (groupIds.length === 0)) {
    throw new Invalid('Choose either one person or at least one group');
  }
  for (const id of chosen) currentPersonOf(roster, id);
  const names = groupIds.map((id) => `"${currentGroupOf(roster, id).details.name}"`);
  const audience: Audience =
    chosen.length > 1
      ? { personId: null, personIds: chosen, groupIds: [] }
      : { personId: chosen[0] ?? null, groupIds: [...new Set(groupIds)] };
  const size = audienceOf(audience, roster).length;
  if (size === 0) {
    const empty = names.length === 1 ? `group ${names[0]} has` : `groups ${names.join(', ')} have`;
    throw new Refusal(
      'group-empty',
      `The ${empty} no members. Please add members to the group before sending assignments.`,
    );
  }
  if (size > limits.recipients) {
    throw new Refusal(
      'too-many-recipients',
      `Homework can be sent to at most ${formatCount(limits.recipients)} recipients at once`,
    );
  }
  return audience;
}

/** Those whom the terms name one by one, as who they are after any merges. */
export function chosenIn({ personId, personIds = [] }: Audience, roster: Roster): string[] {
  return [...new Set((personId ? [personId] : personIds).map((id) => mergedId(roster, id)))];
}

/** Everyone whom the terms address now, each once. */
export function audienceOf(terms: Audience, roster: Roster): string[] {
  const groups = terms.groupIds.flatMap((id) => roster.groups.get(id) ?? []).filter(isCurrentGroup);
  const ids = [...chosenIn(terms, roster), ...groups.flatMap((group) => [...group.members.keys()])];
  return [...new Set(ids)].filter((id) => isCurrentPerson(roster, id));
}

/** Why the terms address nobody any more, if that is so. */
export function lostAudience(terms: Audience, roster: Roster): CancelReason | undefined {
  const chosen = chosenIn(terms, roster);
  if (chosen.some((id) => isCurrentPerson(roster, id))) return undefined;
  if (chosen.length > 0) return chosen.some((id) => roster.people.has(id)) ? 'archived' : 'person-deleted';
  const groups = terms.groupIds.flatMap((id) => roster.groups.get(id) ?? []);
  if (groups.length < terms.groupIds.length || groups.some(isCurrentGroup)) return undefined;
  return groups.every(({ deleted }) => deleted) ? 'group-deleted' : 'archived';
}

/** Returns a test of whether a person is still in the instance's audience. */
export function isInAudienceOf(instance: Instance, roster: Roster): (personId: string) => boolean {
  const isToPeople = termsOf(instance).groupIds.length === 0;
  const memberships = membershipsHolding(instance, roster);
  return (id) => isCurrentPerson(roster, id) && (isToPeople || memberships(id).length > 0);
}

/** Returns a lookup of the memberships through which a person has an instance. */
export function membershipsHolding(instance: Instance, roster: Roster): (personId: string) => Membership[] {
  return (id) =>
    groupsCarrying(instance, roster, id)
      .filter(({ archivedAt }) => archivedAt === undefined)
      .flatMap(({ members }) => members.get(id) ?? []);
}

/** The groups through which a person can have an instance. One that was deleted after the instance was sent still counts. */
export function groupsCarrying(instance: Instance, roster: Roster, personId: string): Group[] {
  const fixedAt = instance.fixed?.rosterRevision ?? roster.revision;
  return termsOf(instance)
    .groupIds.concat(groupBroughtTo(instance, roster, personId) ?? [])
    .flatMap((groupId) => roster.groups.get(groupId) ?? [])
    .filter(({ deletedRevision = Infinity }) => deletedRevision > fixedAt);
}

/** The group to which a person has taken this instance's assignment along, since the instance was sent. */
export function groupBroughtTo(instance: Instance, roster: Roster, personId: string): string | undefined {
  const move = roster.brought.get(broughtKey(personId, termsOf(instance).assignmentId));
  return move && instance.fixed && move.revision > instance.fixed.rosterRevision ? move.groupId : undefined;
}
