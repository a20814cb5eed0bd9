import {
  isDelayed,
  isOwed,
  isUndelivered,
  lacksFeedback,
  type RecipientSummary,
  type WorkStatus,
} from './work-status';

/** What a badge says. The homework pages, the gradebook and the history all use the same words. */
export interface Label {
  word: string;
  tone: 'neutral' | 'success' | 'info' | 'warning' | 'danger';
  title?: string;
}

export const statusLabels: Record<WorkStatus, Label> = {
  pending: { word: 'Sending...', tone: 'neutral', title: 'Emails can take a few minutes to arrive' },
  sent: { word: 'Sent', tone: 'info' },
  due: { word: 'Due', tone: 'warning' },
  overdue: { word: 'Overdue', tone: 'danger' },
  missed: { word: 'Missed', tone: 'danger' },
  submitted: { word: 'Handed in', tone: 'success' },
  done: { word: 'Done', tone: 'success' },
  completed: { word: 'Completed', tone: 'success' },
  canceled: { word: 'Canceled', tone: 'neutral' },
};

/** `inPlaceOfStatus` stands in for the plain status. */
export function recipientLabels(recipient: RecipientSummary, inPlaceOfStatus?: Label): Label[] {
  const { status, delivery, redo, late } = recipient;
  if (isUndelivered(recipient) && recipient.deliveryFault === 'discarded')
    return [warning('May not have arrived')];
  if (isUndelivered(recipient)) {
    const stillUnsubscribed = delivery === 'unsubscribed' && recipient.noMailReason !== null;
    return [
      { word: 'Not delivered', tone: 'danger' },
      ...(stillUnsubscribed ? [warning('Unsubscribed')] : []),
    ];
  }
  if (recipient.held) return [warning('Held')];
  if (isDelayed(recipient)) return [warning('Delayed')];

  const owed = isOwed(recipient);
  const unsubscribed = owed && delivery === 'unsubscribed';
  const toRedo = owed && redo === true;
  const saidAlready = toRedo && status === 'sent';
  const labels: (Label | false)[] = [
    lacksFeedback(recipient) && { word: 'Feedback not delivered', tone: 'danger' },
    unsubscribed && warning('Unsubscribed'),
    toRedo && warning('To redo'),
    late && !owed && warning('Late'),
    inPlaceOfStatus ?? (!saidAlready && statusLabels[status]),
  ];
  return labels.filter((label) => label !== false);
}

function warning(word: string): Label {
  return { word, tone: 'warning' };
}

interface ScoredWork {
  score: number | null;
  marksHeld: boolean;
  reviewedAt: string | null;
}

/** Says that the student has not been shown a mark. */
export function returnLabels({ score, marksHeld, reviewedAt }: ScoredWork): Label[] {
  if (marksHeld) return [{ word: 'Marks held', tone: 'info' }];
  return score !== null && !reviewedAt ? [{ word: 'Not returned', tone: 'info' }] : [];
}
