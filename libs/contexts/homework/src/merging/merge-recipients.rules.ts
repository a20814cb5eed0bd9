import type { StoredFile } from '@chalkpost/files/rules';
import { ENDED, followLink, mergedId, type Roster } from '@chalkpost/roster/rules';
import { Map, Set } from 'immutable';
import { joinedAttempts, type Attempt } from '../hand-ins/attempts.rules';
import type { InstanceEvent, RecipientMerge } from '../instances/instance-events.rules';
import type { HandIn, Recipient } from '../recipients/recipient.rules';

type Recipients = Map<string, Recipient>;

/** Passes the work of one person who has been merged away to the person who was kept. */
export function mergeRecipient(recipients: Recipients, roster: Roster, only?: string[]): InstanceEvent[] {
  const fromPersonId = (only ?? [...roster.merges.keys()]).find(
    (id) => roster.merges.has(id) && recipients.has(id),
  );
  const duplicate = fromPersonId === undefined ? undefined : recipients.get(fromPersonId);
  if (!fromPersonId || !duplicate) return [];
  const personId = mergedId(roster, fromPersonId);
  const own = recipients.get(personId);
  const mailedLink = { personId: fromPersonId, generation: duplicate.mailed?.linkGeneration ?? ENDED };
  const data: RecipientMerge = {
    personId,
    fromPersonId,
    takesOver: !own || isFurther(duplicate, own),
    linkGeneration: followLink(roster, mailedLink, 'student').generation,
  };
  return [{ type: 'RecipientsMerged', data }];
}

function isFurther(one: Recipient, other: Recipient): boolean {
  const others = rankOf(other);
  const lead = rankOf(one).map((value, place) => value - (others[place] ?? 0));
  return (lead.find((difference) => difference !== 0) ?? 0) > 0;
}

/** Compared in this order: a hand-in, the newest hand-in or review, closed before open before canceled, more time. */
function rankOf({ handIn, review, progress, dueAt }: Recipient): number[] {
  const newest = Math.max(handIn ? Date.parse(handIn.submittedAt) : 0, review?.at ?? 0);
  return [handIn ? 1 : 0, newest, ['canceled', 'open', 'submitted', 'done'].indexOf(progress), dueAt];
}

/** The work of the one who was further counts, and the other's stays as earlier attempts. Mail is the kept person's. */
export function recipientsAfterMerge(recipients: Recipients, merge: RecipientMerge): Recipients {
  const { personId, fromPersonId, takesOver, linkGeneration } = merge;
  const found = recipients.get(fromPersonId);
  if (!found) return recipients;
  const duplicate = withFilesOf(found, fromPersonId);
  const own = recipients.get(personId);
  const duplicateIds = [...(own?.duplicateIds ?? []), ...(duplicate.duplicateIds ?? []), fromPersonId];
  const merged = own
    ? combined(own, duplicate, takesOver)
    : { ...duplicate, mailed: duplicate.mailed && { ...duplicate.mailed, linkGeneration } };
  return recipients.delete(fromPersonId).set(personId, { ...merged, duplicateIds });
}

/** The recipient who has this person's work now. */
export function mergedRecipientId(recipients: Recipients, personId: string): string {
  if (recipients.has(personId)) return personId;
  return recipients.findKey(({ duplicateIds }) => duplicateIds?.includes(personId) ?? false) ?? personId;
}

function combined(own: Recipient, duplicate: Recipient, takesOver: boolean): Recipient {
  const [behind, further] = takesOver ? [own, duplicate] : [duplicate, own];
  const {
    progress,
    dueAt,
    grantedDueAt,
    cancelReason,
    sinceReview,
    handIn,
    review,
    sheet,
    isReleased,
    isLocked,
  } = further;
  return {
    ...own,
    ...{
      progress,
      dueAt,
      grantedDueAt,
      cancelReason,
      sinceReview,
      handIn,
      review,
      sheet,
      isReleased,
      isLocked,
    },
    formerlyDueAt: [...(own.formerlyDueAt ?? []), ...(duplicate.formerlyDueAt ?? []), behind.dueAt],
    attempts: joinedAttempts(behind.attempts, further.attempts),
    replies: [...own.replies, ...duplicate.replies].sort((one, other) => one.receivedAt - other.receivedAt),
    draft: own.draft ?? duplicate.draft,
    draftedFiles: Map(own.draftedFiles).merge(duplicate.draftedFiles ?? []),
    sentFiles: Set(own.sentFiles).union(duplicate.sentFiles ?? []),
  };
}

/** Files stay in the folder of the person who sent them. */
export function inFolderOf<Holder extends { files: StoredFile[] }>(holder: Holder, personId: string): Holder {
  return { ...holder, files: holder.files.map((file) => ({ personId, ...file })) };
}

function withFilesOf(recipient: Recipient, personId: string): Recipient {
  const placed = <Item extends Attempt | HandIn>(item: Item): Item => ({
    ...item,
    work: item.work && inFolderOf(item.work, personId),
  });
  const placedHandIn = (handIn?: HandIn): HandIn | undefined =>
    handIn && { ...placed(handIn), replaced: placedHandIn(handIn.replaced) };
  return {
    ...recipient,
    attempts: recipient.attempts.map(placed),
    handIn: placedHandIn(recipient.handIn),
    draft: recipient.draft && inFolderOf(recipient.draft, personId),
    replies: recipient.replies.map(({ content, ...reply }) => ({
      ...reply,
      content: content && inFolderOf(content, personId),
    })),
  };
}
