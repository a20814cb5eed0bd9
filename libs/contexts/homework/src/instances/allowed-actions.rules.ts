// The guards need a whole stream, and a list has only rows. `allowed-actions.rules.test.ts` holds these to the guards.
import { didNotArrive, isActive, type InstanceStatus } from '@chalkpost/contract';
import { recipientStatus, type StatusFacts } from '../recipients/status.rules';

export const recipientActions = [
  'remind',
  'extend',
  'mark-done',
  'review',
  'reopen',
  'resend',
  'cancel',
] as const;
export type RecipientAction = (typeof recipientActions)[number];

export const instanceActions = [
  'send-now',
  'reschedule',
  'send-held',
  'cancel-held',
  'correct',
  'remind',
  'extend',
  'mark-done',
  'resend',
  'resend-undelivered',
  'cancel',
] as const;
export type InstanceAction = (typeof instanceActions)[number];

export const replyActions = ['accept-reply', 'dismiss-reply'] as const;
export type ReplyAction = (typeof replyActions)[number];

interface MailFacts extends StatusFacts {
  held: boolean;
  takesMail: boolean;
}

interface RecipientFacts extends MailFacts {
  hasHandIn: boolean;
  instanceCanceled: boolean;
}

export function allowedForRecipient(recipient: RecipientFacts, now: number): RecipientAction[] {
  const { progress, hasHandIn, instanceCanceled } = recipient;
  if (progress === 'canceled') return [];
  const allowed: Record<RecipientAction, boolean> = {
    remind: canBeReminded(recipient),
    extend: progress !== 'done',
    'mark-done': progress !== 'done',
    review: true,
    reopen: progress === 'done' && (hasHandIn || !instanceCanceled),
    resend: canBeMailed(recipient),
    cancel: isActive({ status: recipientStatus(recipient, now) }),
  };
  return recipientActions.filter((action) => allowed[action]);
}

interface InstanceFacts {
  status: InstanceStatus;
  canceled: boolean;
  /** It has not been sent, and is not canceled. */
  waiting: boolean;
  scheduled: boolean;
  dueAt: number;
  held: boolean;
  recipients: MailFacts[];
}

export function allowedForInstance(instance: InstanceFacts, now: number): InstanceAction[] {
  const { status, canceled, waiting, scheduled, dueAt, held, recipients } = instance;
  if (status === 'canceled') return [];
  const owing = recipients.filter(({ progress }) => progress === 'open');
  const allowed: Record<InstanceAction, boolean> = {
    'send-now': waiting && scheduled && now < dueAt,
    reschedule: waiting,
    'send-held': held,
    'cancel-held': held,
    correct: !canceled,
    remind: owing.some(canBeReminded),
    extend: !canceled,
    'mark-done': owing.length > 0,
    resend: owing.some(canBeMailed),
    'resend-undelivered': recipients.some((recipient) => canBeMailed(recipient) && lacksMail(recipient)),
    cancel: !canceled && isActive(instance),
  };
  return instanceActions.filter((action) => allowed[action]);
}

interface ReplyFacts extends Pick<StatusFacts, 'progress' | 'expectsWork'> {
  isHandIn: boolean;
  instanceCanceled: boolean;
}

export function allowedForReply(reply: ReplyFacts): ReplyAction[] {
  const { progress, expectsWork, isHandIn, instanceCanceled } = reply;
  if (instanceCanceled || !expectsWork || progress === 'done' || progress === 'canceled') return [];
  return [progress === 'submitted' && isHandIn ? 'dismiss-reply' : 'accept-reply'];
}

/** How many "remind all" reaches. Each entry stands for `count` recipients. */
export function countToRemind(recipients: (MailFacts & { count: number })[]): number {
  return recipients.filter(canBeReminded).reduce((sum, { count }) => sum + count, 0);
}

function canBeReminded({ progress, expectsWork, delivery, takesMail }: MailFacts): boolean {
  return progress === 'open' && expectsWork && delivery === 'sent' && takesMail;
}

function canBeMailed({ takesMail, held }: MailFacts): boolean {
  return takesMail && !held;
}

function lacksMail({ progress, delivery, feedbackFailed = false }: MailFacts): boolean {
  return progress === 'open' ? didNotArrive(delivery) : progress === 'done' && feedbackFailed;
}
