import { formatCount, limits } from '../limits';
import { Invalid, Refusal } from '../refusals';
import { groupOf, personOf, type Roster } from '../roster/roster';
import { termsOf, type Instance } from './instance';
import type { CancelReason, Terms } from './instance-events';

/** Whom a sending is for. Its recipients are those of them who have been given it. */
type Audience = Pick<Terms, 'personId' | 'groupIds'>;

export function readAudience(
  { personId, groupIds = [] }: { personId?: string; groupIds?: string[] },
  roster: Roster,
): Audience {
  if ((personId === undefined) === (groupIds.length === 0)) {
    throw new Invalid('Choose either one person or at least one group');
  }
  if (personId !== undefined) personOf(roster, personId);
  const names = groupIds.map((id) => `"${groupOf(roster, id).details.name}"`);
  const audience = { personId: personId ?? null, groupIds: [...new Set(groupIds)] };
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
      `One sending can have at most ${formatCount(limits.recipients)} recipients`,
    );
  }
  return audience;
}

/** Everyone whom the terms address now, each once. */
export function audienceOf({ personId, groupIds }: Audience, roster: Roster): string[] {
  const groups = groupIds.flatMap((id) => roster.groups.get(id) ?? []).filter((group) => !group.deleted);
  const ids = personId ? [personId] : groups.flatMap((group) => [...group.members.keys()]);
  return [...new Set(ids)].filter((id) => roster.people.has(id));
}

/** Why the terms can never address anybody again, if that is so. */
export function lostAudience({ personId, groupIds }: Audience, roster: Roster): CancelReason | undefined {
  if (personId) return roster.people.has(personId) ? undefined : 'person-deleted';
  return groupIds.every((id) => roster.groups.get(id)?.deleted) ? 'group-deleted' : undefined;
}

/** Tells who is still in the sending's audience. A group deleted after it left keeps its members for this. */
export function holders(instance: Instance, roster: Roster): (personId: string) => boolean {
  const { personId: addressee, groupIds } = termsOf(instance);
  const fixedAt = instance.fixed?.rosterRevision ?? roster.revision;
  const sentTo = groupIds
    .flatMap((id) => roster.groups.get(id) ?? [])
    .filter(({ deletedRevision = Infinity }) => deletedRevision > fixedAt);
  return (id) =>
    roster.people.has(id) && (addressee !== null || sentTo.some(({ members }) => members.has(id)));
}
