import type { StoredFile } from '@chalkpost/files/rules';
import type { Recorded } from '@chalkpost/rules';
import { Map, Set } from 'immutable';
import { attemptsAfter, inTime } from '../hand-ins/attempts.rules';
import { spend } from '../hand-ins/budget.rules';
import type { CorrectedPart, InstanceEvent, MailKind } from '../instances/instance-events.rules';
import { storedFor, type HandIn, type News, type Recipient } from './recipient.rules';

type Event<Type = InstanceEvent['type']> = Recorded<Extract<InstanceEvent, { type: Type }>>;

/** What an event changes for one of the recipients that it is about. */
export function changedFor(recipient: Recipient, event: Event): Partial<Recipient> | undefined {
  const at = Date.parse(event.occurredAt);
  const tell = (kind: MailKind, wanted = true): News[] =>
    wanted ? withNews(recipient.news, kind, event) : recipient.news;

  switch (event.type) {
    case 'InstanceCanceled':
    case 'RecipientsCanceled':
      return {
        progress: 'canceled',
        cancelReason: event.data.reason,
        news: tell('canceled', event.data.notify === true),
      };
    case 'RecipientsRestored':
      return { progress: 'open', cancelReason: undefined };
    case 'RecipientsExtended':
      return {
        ...dueAnew(recipient, event.data.dueDate),
        // The new time is still to come, so whatever is in is on time.
        handIn: onTime(recipient.handIn),
        attempts: attemptsAfter(recipient.attempts, event),
        news: tell('extension', recipient.progress === 'open'),
      };
    case 'InstanceCorrected':
      return corrected(recipient, event, { parts: event.data.parts }, event.data.notify);
    case 'DueDateCorrected':
      return dueCorrected(recipient, event);
    case 'RecipientsTickedOff':
      return { progress: 'done', news: stillNews(recipient) };
    case 'ResendRequested':
      return { delivery: 'queued', resentAt: at, wantsLink: recipient.progress !== 'open' };
    case 'HomeworkHeld':
      return { heldFor: Date.parse(event.data.dueDate) };
    case 'RemindersRequested':
      return { news: tell('reminder') };
    case 'EmailSent':
      return { ...afterMailing(recipient, event), ...upToDate(recipient, event) };
    case 'EmailFailed':
      return afterMailing(recipient, event);
    case 'EmailDelayed':
      return { delayed: event.data.sequence };
    case 'EmailBounced': {
      const bounces = [...recipient.bounces, `${event.data.reader} ${event.data.sequence}`];
      return event.data.undelivered ? { bounces, delivery: 'bounced' } : { bounces };
    }
    case 'MailNeverLeft':
      return { delivery: 'failed' };
    case 'DraftSaved':
      return {
        draft: event.personal ?? undefined,
        draftedFiles: withDrafted(recipient, event.personal?.files),
      };
    case 'WorkSubmitted': {
      const { submittedAt, late, replyId, onTimeAt } = event.data;
      const { handIn: replaced, review } = recipient;
      const undo = replyId && { replaced, endedRedo: review?.redo ? review : undefined };
      return {
        progress: 'submitted',
        handIn: { submittedAt, late, replyId, onTimeAt, work: event.personal, ...undo },
        attempts: attemptsAfter(recipient.attempts, event),
        // A reply is written elsewhere, so what was saved on the page may still be wanted.
        draft: replyId ? recipient.draft : undefined,
        sentFiles: withSent(recipient, event.personal?.files),
        sinceReview: replyId ? recipient.sinceReview : spend(recipient.sinceReview, event.personal?.answer),
        review: undefined,
        news: stillNews(recipient).filter(({ kind }) => kind !== 'feedback'),
      };
    }
    case 'HandInDismissed':
      return {
        progress: event.data.restored ? 'submitted' : 'open',
        handIn: recipient.handIn?.replaced,
        attempts: attemptsAfter(recipient.attempts, event),
      };
    case 'WorkReviewed': {
      const { redoBy, notify } = event.data;
      return {
        ...(redoBy ? { ...dueAnew(recipient, redoBy), progress: 'open' } : { progress: 'done' }),
        review: { feedback: null, score: null, ...event.personal, at, redo: redoBy !== null },
        attempts: attemptsAfter(recipient.attempts, event),
        sinceReview: undefined,
        news: notify ? withNews(stillNews(recipient), 'feedback', event) : stillNews(recipient),
      };
    }
    case 'WorkReopened':
      return {
        progress: event.data.progress,
        review: undefined,
        attempts: attemptsAfter(recipient.attempts, event),
      };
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

function withDrafted({ draftedFiles }: Recipient, files: StoredFile[] = []): Recipient['draftedFiles'] {
  return files.length > 0 ? Map(draftedFiles).merge(files.map(({ id, size }) => [id, size])) : draftedFiles;
}

function withSent({ sentFiles }: Recipient, files: StoredFile[] = []): Recipient['sentFiles'] {
  return files.length > 0 ? Set(sentFiles).union(files.map(({ id }) => id)) : sentFiles;
}

function dueAnew({ dueAt, formerlyDueAt = [] }: Recipient, dueDate: string): Partial<Recipient> {
  return { dueAt: Date.parse(dueDate), formerlyDueAt: [...formerlyDueAt, dueAt] };
}

function dueCorrected(recipient: Recipient, event: Event<'DueDateCorrected'>): Partial<Recipient> {
  const { dueDate, notify } = event.data;
  // The corrected time is still to come, so whatever is in is on time.
  const punctual = { handIn: onTime(recipient.handIn), attempts: attemptsAfter(recipient.attempts, event) };
  const { dueAt: wasDueAt, progress, cancelReason } = recipient;
  if (Date.parse(dueDate) === wasDueAt) return punctual;
  // Whoever has left the group hears of it if they rejoin.
  const mayOwe = progress === 'open' || cancelReason === 'left-group';
  // "More time", if it has not gone yet, would no longer be true.
  const stillTrue = (news: News[]): News[] =>
    news.filter(({ kind }) => kind !== 'extension' || Date.parse(dueDate) > wasDueAt);
  const untold = { news: stillTrue(recipient.news), copiesOwed: stillTrue(recipient.copiesOwed) };
  return {
    ...punctual,
    ...untold,
    ...dueAnew(recipient, dueDate),
    ...corrected({ ...recipient, ...untold }, event, { parts: [], wasDueAt }, notify && mayOwe),
  };
}

/** A guardian is told directly, since they may have had the mistake though the student's own mail failed. */
function corrected(
  { corrections = [], news, copies, copiesOwed }: Recipient,
  event: Event,
  what: { parts: CorrectedPart[]; wasDueAt?: number },
  notify = false,
): Partial<Recipient> {
  const isCopied = copies > 0 || copiesOwed.length > 0;
  return {
    corrections: [...corrections, { ...what, revision: event.revision, at: Date.parse(event.occurredAt) }],
    news: notify ? withNews(news, 'correction', event) : news,
    copiesOwed: notify && isCopied ? withNews(copiesOwed, 'correction', event) : copiesOwed,
  };
}

function onTime(handIn?: HandIn): HandIn | undefined {
  return handIn && { ...inTime(handIn), replaced: onTime(handIn.replaced) };
}

function withNews(news: News[], kind: MailKind, { revision, occurredAt }: Event): News[] {
  return [...news.filter((item) => item.kind !== kind), { kind, revision, at: Date.parse(occurredAt) }];
}

/** Once the work is in, nothing about owing it is news, even if it is later owed again. */
function stillNews({ news }: Recipient): News[] {
  return news.filter(({ kind }) => kind !== 'reminder' && kind !== 'extension');
}

/** Only these two kinds bring the files, so a reminder, which also shows the text, does not count. */
function upToDate({ knowsAsOf }: Recipient, { data }: Event<'EmailSent'>): Partial<Recipient> | undefined {
  if (data.kind !== 'homework' && data.kind !== 'correction') return undefined;
  return { knowsAsOf: { ...knowsAsOf, [data.reader]: data.asOf } };
}

function afterMailing(recipient: Recipient, event: Event<'EmailSent' | 'EmailFailed'>): Partial<Recipient> {
  const { reader, kind, sequence, linkGeneration, asOf, asksForReply, copied } = event.data;
  const at = Date.parse(event.occurredAt);
  // The homework mail gives the text and the due time as they then stand, so it leaves nothing to remind of or correct.
  const told = kind === 'homework' ? [kind, 'reminder', 'extension', 'correction'] : [kind];
  const untold = (news: News[]): News[] =>
    news.filter((item) => !told.includes(item.kind) || item.revision > asOf);
  if (reader === 'guardian') return { copies: sequence + 1, copiesOwed: untold(recipient.copiesOwed) };

  const counted = {
    mailings: sequence + 1,
    news: untold(recipient.news),
    copiesOwed:
      copied && kind !== 'correction' ? withNews(recipient.copiesOwed, kind, event) : recipient.copiesOwed,
    askedForReply: recipient.askedForReply ?? asksForReply,
  };
  if (kind !== 'homework') {
    const undelivered = event.type === 'EmailFailed' && event.data.undelivered;
    return { ...counted, remindedAt: at, ...(undelivered && { delivery: 'failed' }) };
  }
  if (event.type === 'EmailSent') {
    const { transport } = event.data;
    // A message can be on the wire at the moment that it is held.
    return {
      ...counted,
      delivery: 'sent',
      heldFor: undefined,
      mailed: { at, sequence, linkGeneration, transport },
    };
  }
  const delivery = event.data.fault === 'unsubscribed' ? 'unsubscribed' : 'failed';
  return { ...counted, delivery, heldFor: undefined, mailed: { at, sequence, linkGeneration } };
}
