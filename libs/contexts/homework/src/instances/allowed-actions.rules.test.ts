import { rosterStream } from '@chalkpost/roster/rules';
import { added, group } from '@chalkpost/roster/test-kit';
import { DAY, Refusal } from '@chalkpost/rules';
import { given, time } from '@chalkpost/rules/test-kit';
import fc from 'fast-check';
import { reschedule } from '../assigning/assign.rules';
import { cancelInstance, cancelRecipient } from '../canceling/cancel.rules';
import { correct } from '../corrections/correct.rules';
import { extend, extendAll } from '../extensions/extend.rules';
import { handInRefusal } from '../hand-ins/hand-in.rules';
import { cancelHeld, holdUnmailed, holdUnsent, isHeld, isHeldUnsent, sendHeld } from '../holds/hold.rules';
import { resend, resendToAll, takesMail } from '../mail/mail.rules';
import { instanceStatus } from '../recipients/status.rules';
import { remind, remindAll } from '../reminders/remind.rules';
import { acceptReply, dismissReply } from '../replies/replies.rules';
import { markAllDone, markDone, reopen } from '../reviews/mark-done.rules';
import { review } from '../reviews/review.rules';
import {
  allowedForInstance,
  allowedForRecipient,
  allowedForReply,
  instanceActions,
  recipientActions,
  replyActions,
} from './allowed-actions.rules';
import { bounced, content, created, DUE, fixed, mailed, submitted } from './instance-story.test-kit';
import { instanceStream } from './instance.rules';

const people = ['mia', 'leo'];
const later = { dueDate: '2028-01-01' };
const evenLater = ({ dueAt }) => ({ dueDate: new Date(dueAt + 30 * DAY).toISOString() });

const onRecipient = {
  remind: (instance, id, { roster }) => remind(instance, roster, id),
  extend: (instance, id, context) => extend(instance, id, evenLater(instance.recipients.get(id)), context),
  'mark-done': markDone,
  review: (instance, id, context) => review(instance, id, { score: instance.revision }, context),
  reopen,
  resend: (instance, id, { roster }) => resend(instance, roster, id),
  cancel: (instance, id, { now }) => cancelRecipient(instance, id, now),
};

const onReply = {
  'accept-reply': (instance, id) => acceptReply(instance, id, 'reply'),
  'dismiss-reply': (instance, id) => dismissReply(instance, id, 'reply'),
};

const onInstance = {
  'send-now': (instance, context) => reschedule(instance, { scheduledSendDate: null }, context),
  reschedule: (instance, context) => reschedule(instance, { ...later, scheduledSendDate: null }, context),
  'send-held': (instance, context) => sendHeld(instance, later, context),
  'cancel-held': cancelHeld,
  correct: (instance, context) => correct(instance, { title: 'Other' }, { ...context, content }),
  remind: (instance, { roster }) => remindAll(instance, roster),
  extend: (instance, context) => extendAll(instance, later, context),
  'mark-done': markAllDone,
  resend: (instance, { roster }) => resendToAll(instance, roster, false),
  'resend-undelivered': (instance, { roster }) => resendToAll(instance, roster, true),
  cancel: (instance, { now }) => cancelInstance(instance, now),
};

/** What can happen to one recipient. A reminder is left out, since no row shows that one is on its way. */
const happenings = [
  ...['extend', 'mark-done', 'review', 'reopen', 'resend', 'cancel'].map((action) => onRecipient[action]),
  ...Object.values(onReply),
  (instance, id, context) => review(instance, id, { redo: true }, context),
  (instance, id) => (handInRefusal(instance, id) ? [] : [submitted(id)]),
  (_, id) => [mailed(id)],
  (_, id) => [bounced(id)],
  (_, id) => [bounced(id, { fault: 'unsubscribed' })],
  (instance, id) => (instance.recipients.get(id).review ? [bounced(id, { kind: 'feedback' })] : []),
  (instance, id, { now }) => holdUnmailed(instance, [id], { transport: 'smtp', now }),
  (instance, _, { now }) => cancelInstance(instance, now),
];

const replied = (personId) => ({
  type: 'ReplyReceived',
  data: { personId, replyId: 'reply', receivedAt: DUE },
  personal: { text: '42', files: [] },
});

function eventsOf(rule) {
  try {
    return rule();
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

const taken = (actions, run) => actions.filter((action) => eventsOf(() => run(action)).length > 0);

function contextAt(daysAfterDue, unsubscribed = []) {
  const optOuts = unsubscribed.map((personId) => ({
    type: 'Unsubscribed',
    data: { personId, reader: 'student' },
  }));
  const roster = given(rosterStream, added('mia'), added('leo'), group('7b', ...people), optOuts);
  return { roster, zone: 'UTC', now: time(DUE) + daysAfterDue * DAY };
}

function factsOf(instance, id, { roster }) {
  const recipient = instance.recipients.get(id);
  return {
    ...recipient,
    held: isHeld(recipient),
    takesMail: takesMail(roster, id),
    hasHandIn: recipient.handIn !== undefined,
    isHandIn: recipient.handIn?.replyId === 'reply',
    instanceCanceled: instance.canceled,
  };
}

function expectInstanceToAgree(instance, context) {
  const { canceled, terms } = instance;
  const recipients = [...instance.recipients.keys()].map((id) => factsOf(instance, id, context));
  const status = instanceStatus(recipients, canceled, context.now);
  const facts = {
    status,
    canceled,
    recipients,
    waiting: !instance.fixed && !canceled,
    scheduled: terms.scheduledSendDate !== null,
    dueAt: time(terms.dueDate),
    held: isHeldUnsent(instance) || recipients.some(({ held }) => held),
  };
  expect(allowedForInstance(facts, context.now)).toEqual(
    taken(instanceActions, (action) => onInstance[action](instance, context)),
  );
}

it('lists just what the guards take, whatever has happened to an instance', () => {
  const stories = fc.record({
    type: fc.constantFrom('text', 'text', 'none'),
    daysAfterDue: fc.constantFrom(-5, -0.5, 1, 20),
    unsubscribed: fc.subarray(people),
    steps: fc.array(fc.tuple(fc.constantFrom(...happenings), fc.constantFrom(...people)), { maxLength: 8 }),
  });
  const property = fc.property(stories, ({ type, daysAfterDue, unsubscribed, steps }) => {
    const context = contextAt(daysAfterDue, unsubscribed);
    const story = [created(), fixed(people, { type }), ...people.map(replied)];
    for (const [happen, id] of steps)
      story.push(...eventsOf(() => happen(given(instanceStream, story), id, context)));
    const instance = given(instanceStream, story);

    expectInstanceToAgree(instance, context);
    const mia = factsOf(instance, 'mia', context);
    expect(allowedForRecipient(mia, context.now)).toEqual(
      taken(recipientActions, (action) => onRecipient[action](instance, 'mia', context)),
    );
    expect(allowedForReply(mia)).toEqual(
      instance.canceled ? [] : taken(replyActions, (action) => onReply[action](instance, 'mia')),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 1_000 });
});

describe('an instance that has not been sent', () => {
  const scheduled = created({ scheduledSendDate: '2027-03-10T09:00:00.000Z' });
  const waiting = given(instanceStream, scheduled);

  it.each([
    ['waits', [], -5],
    ['is past its send date', [], -1],
    ['is held', holdUnsent(waiting), 1],
    ['is canceled', cancelInstance(waiting, 0), -5],
  ])('lists just what the guards take when it %s', (_, events, daysAfterDue) => {
    expectInstanceToAgree(given(instanceStream, scheduled, events), contextAt(daysAfterDue));
  });
});
