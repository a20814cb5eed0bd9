import type { StoredFile } from '@chalkpost/files/rules';
import type { Recorded } from '@chalkpost/rules';
import { Map, Set } from 'immutable';
import { mayComeBack } from '../canceling/cancel-reasons.rules';
import { attemptsAfter, inTime } from '../hand-ins/attempts.rules';
import { spend } from '../hand-ins/budget.rules';
import {
  clearsLateness,
  type CorrectedPart,
  type InstanceEvent,
  type MailKind,
} from '../instances/instance-events.rules';
import { lastMailsChangedBy } from '../mail/last-mails.rules';
import { markingChangedBy } from '../marking/evolve-marking.rules';
import { writtenText } from '../worksheets/question.rules';
import type { RecipientChange } from './recipient-change.rules';
import { storedFor, type HandIn, type PendingMail, type Recipient } from './recipient.rules';

type Event<Type = InstanceEvent['type']> = Recorded<Extract<InstanceEvent, { type: Type }>>;

/** `change` is the same for every recipient of the event, so the caller computes it once. */
export function evolveRecipient(recipient: Recipient, event: Event, change?: RecipientChange): Recipient {
  const next = {
    ...recipient,
    ...change?.set,
    ...streamFieldsChangedBy(recipient, event, change),
    ...lastMailsChangedBy(recipient, event),
    ...markingChangedBy(recipient, event),
  };
  if (clearsLateness(event)) {
    next.handIn = onTime(next.handIn);
    next.attempts = attemptsAfter(next.attempts, event);
  }
  if (next.dueAt !== recipient.dueAt) {
    next.formerlyDueAt = [...(recipient.formerlyDueAt ?? []), recipient.dueAt];
    next.dueChangedAt = Date.parse(event.occurredAt);
  }
  return next;
}

/** What only the rules need. Most of it builds on the recipient's earlier state, which a projection cannot read. */
function streamFieldsChangedBy(
  recipient: Recipient,
  event: Event,
  change?: RecipientChange,
): Partial<Recipient> | undefined {
  const queue = (kind: MailKind, wanted = true): PendingMail[] =>
    wanted ? withPending(recipient.pendingMail, kind, event) : recipient.pendingMail;

  switch (event.type) {
    case 'InstanceCanceled':
    case 'RecipientsCanceled':
      return { cancelReason: event.data.reason, pendingMail: queue('canceled', event.data.notify === true) };
    case 'RecipientsRestored':
      return { cancelReason: undefined };
    case 'RecipientsExtended':
      return { pendingMail: queue('extension', recipient.progress === 'open') };
    case 'InstanceCorrected':
      return corrected(recipient, event, { parts: event.data.parts }, event.data.notify);
    case 'DueDateCorrected':
      return dueCorrected(recipient, event);
    case 'RecipientsTickedOff':
      return { pendingMail: pendingOnceDone(recipient) };
    case 'ResendRequested':
      return { wantsLink: recipient.progress !== 'open' };
    case 'MailWithdrawn':
      return { pendingMail: [], pendingCopies: [], wantsLink: false };
    case 'RemindersRequested':
      return { pendingMail: queue('reminder') };
    case 'EmailSent':
      return { ...afterMailing(recipient, event), ...upToDate(recipient, event) };
    case 'EmailFailed':
      return afterMailing(recipient, event);
    case 'EmailDelayed':
      return { delayed: event.data.sequence };
    case 'EmailBounced':
      return { bounces: [...recipient.bounces, `${event.data.reader} ${event.data.sequence}`] };
    case 'DraftSaved':
      return {
        draft: event.personal ?? undefined,
        draftedFiles: withDrafted(recipient, event.personal?.files),
      };
    case 'WorkSubmitted':
      return {
        attempts: attemptsAfter(recipient.attempts, event),
        sentFiles: withSent(recipient, event.personal?.files),
        pendingMail: pendingOnceDone(recipient).filter(({ kind }) => kind !== 'feedback'),
        // A reply is written elsewhere, so the draft on the page may still be wanted.
        ...(event.data.replyId
          ? { handIn: undoable(change?.set.handIn, recipient) }
          : {
              draft: undefined,
              sinceReview: spend(recipient.sinceReview, event.personal ? writtenText(event.personal) : ''),
            }),
      };
    case 'HandInDismissed':
      // The event repeats the restored hand-in, but not what that one replaced in its turn.
      return { handIn: recipient.handIn?.replaced, attempts: attemptsAfter(recipient.attempts, event) };
    case 'WorkReviewed': {
      const pending = pendingOnceDone(recipient);
      return {
        attempts: attemptsAfter(recipient.attempts, event),
        sinceReview: undefined,
        pendingMail: event.data.notify ? withPending(pending, 'feedback', event) : pending,
      };
    }
    case 'WorkReopened':
      return { attempts: attemptsAfter(recipient.attempts, event) };
    case 'ReplyReceived': {
      const { replyId: id, receivedAt, failedDmarc } = event.data;
      const reply = {
        id,
        receivedAt: Date.parse(receivedAt),
        content: event.personal,
        failedDmarc,
        forwarded: false,
      };
      return {
        replies: [...recipient.replies, reply],
        sentFiles: withSent(recipient, storedFor(event.personal)),
      };
    }
    case 'ReplyForwarded':
      return {
        replies: recipient.replies.map((reply) =>
          reply.id === event.data.replyId ? { ...reply, forwarded: true } : reply,
        ),
      };
  }
}

/** The teacher may decide that a reply was no hand-in, so it remembers what it replaced. */
function undoable(handIn: HandIn | undefined, { handIn: replaced, review }: Recipient): HandIn | undefined {
  return handIn && { ...handIn, replaced, endedRedo: review?.redo ? review : undefined };
}

function withDrafted({ draftedFiles }: Recipient, files: StoredFile[] = []): Recipient['draftedFiles'] {
  return files.length > 0 ? Map(draftedFiles).merge(files.map(({ id, size }) => [id, size])) : draftedFiles;
}

function withSent({ sentFiles }: Recipient, files: StoredFile[] = []): Recipient['sentFiles'] {
  return files.length > 0 ? Set(sentFiles).union(files.map(({ id }) => id)) : sentFiles;
}

function dueCorrected(
  recipient: Recipient,
  event: Event<'DueDateCorrected'>,
): Partial<Recipient> | undefined {
  const { dueAt: wasDueAt, progress, cancelReason } = recipient;
  const dueAt = Date.parse(event.data.dueDate);
  if (dueAt === wasDueAt) return undefined;
  // Whoever has left the group gets the mail if they rejoin.
  const mayOwe = progress === 'open' || mayComeBack(cancelReason);
  // An unsent mail that announces more time would no longer be true.
  const stillTrue = (pending: PendingMail[]): PendingMail[] =>
    pending.filter(({ kind }) => kind !== 'extension' || dueAt > wasDueAt);
  const unsent = {
    pendingMail: stillTrue(recipient.pendingMail),
    pendingCopies: stillTrue(recipient.pendingCopies),
  };
  return corrected({ ...recipient, ...unsent }, event, { parts: [], wasDueAt }, event.data.notify && mayOwe);
}

/** A guardian is mailed directly, since they may have received the mistake though the student's own mail failed. */
function corrected(
  { corrections = [], pendingMail, copies, pendingCopies }: Recipient,
  event: Event,
  what: { parts: CorrectedPart[]; wasDueAt?: number },
  notify = false,
): Partial<Recipient> {
  const isCopied = copies > 0 || pendingCopies.length > 0;
  return {
    corrections: [...corrections, { ...what, revision: event.revision, at: Date.parse(event.occurredAt) }],
    pendingMail: notify ? withPending(pendingMail, 'correction', event) : pendingMail,
    pendingCopies: notify && isCopied ? withPending(pendingCopies, 'correction', event) : pendingCopies,
  };
}

function onTime(handIn?: HandIn): HandIn | undefined {
  return handIn && { ...inTime(handIn), replaced: onTime(handIn.replaced) };
}

function withPending(pending: PendingMail[], kind: MailKind, { revision, occurredAt }: Event): PendingMail[] {
  return [...pending.filter((item) => item.kind !== kind), { kind, revision, at: Date.parse(occurredAt) }];
}

/** Once the work is in, mail about owing it is dropped, even if it is later owed again. */
function pendingOnceDone({ pendingMail }: Recipient): PendingMail[] {
  return pendingMail.filter(({ kind }) => kind !== 'reminder' && kind !== 'extension');
}

/** Only these two kinds include the files, so a reminder, which also shows the text, does not count. */
function upToDate({ knowsAsOf }: Recipient, { data }: Event<'EmailSent'>): Partial<Recipient> | undefined {
  if (data.kind !== 'homework' && data.kind !== 'correction') return undefined;
  return { knowsAsOf: { ...knowsAsOf, [data.reader]: data.asOf } };
}

function afterMailing(recipient: Recipient, event: Event<'EmailSent' | 'EmailFailed'>): Partial<Recipient> {
  const { reader, kind, sequence, asOf, asksForReply, copied } = event.data;
  const { pendingMail, pendingCopies } = recipient;
  // The homework mail has the current text and due time, so it leaves nothing to remind of or correct.
  const covered = kind === 'homework' ? [kind, 'reminder', 'extension', 'correction'] : [kind];
  const remaining = (pending: PendingMail[]): PendingMail[] =>
    pending.filter((item) => !covered.includes(item.kind) || item.revision > asOf);
  if (reader === 'guardian') return { copies: sequence + 1, pendingCopies: remaining(pendingCopies) };
  return {
    mailings: sequence + 1,
    pendingMail: remaining(pendingMail),
    pendingCopies: copied && kind !== 'correction' ? withPending(pendingCopies, kind, event) : pendingCopies,
    askedForReply: recipient.askedForReply ?? asksForReply,
  };
}
