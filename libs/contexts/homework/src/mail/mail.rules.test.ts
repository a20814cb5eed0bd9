import { rosterStream } from '@chalkpost/roster/rules';
import { added } from '@chalkpost/roster/test-kit';
import { toIso } from '@chalkpost/rules';
import { at, given, time } from '@chalkpost/rules/test-kit';
import { cancelInstance } from '../canceling/cancel.rules';
import {
  bounced,
  canceled,
  created,
  fixed,
  mailed,
  mailing,
  submitted,
} from '../instances/instance-story.test-kit';
import { instanceStream } from '../instances/instance.rules';
import { remind, remindAll } from '../reminders/remind.rules';
import { recordBounce, recordDelay, recordMail } from './mail-outcomes.rules';
import { nextMail, resend } from './mail.rules';

const roster = given(rosterStream, added('mia'));
const reminded = { type: 'RemindersRequested', data: { personIds: ['mia'] } };
const extended = (dueDate) => ({ type: 'RecipientsExtended', data: { personIds: ['mia'], dueDate } });
const reviewed = (feedback) => ({
  type: 'WorkReviewed',
  data: { personId: 'mia', redoBy: null, notify: true },
  personal: { feedback, score: null },
});

const instance = (...events) => given(instanceStream, created(), fixed(['mia']), ...events);

/** Every message that Mia gets from `from` on, if she never hands in. */
function mailsAfter(story, from) {
  const events = [...story];
  const mails = [];
  for (
    let now = time(from), owed;
    (owed = nextMail(given(instanceStream, events), 'mia', now));
    now = owed.at
  ) {
    mails.push(`${owed.kind} ${toIso(owed.at).slice(5, 16)}`);
    events.push(
      at(toIso(owed.at), mailed('mia', { kind: owed.kind, sequence: owed.sequence, asOf: events.length })),
    );
  }
  return mails;
}

it('mails the homework, reminds every N days, and then says once that it is overdue', () => {
  expect(mailsAfter([created(), fixed(['mia'])], '2027-03-01T10:00Z')).toEqual([
    'homework 03-01T10:00',
    'reminder 03-04T10:00',
    'reminder 03-07T10:00',
    'reminder 03-10T10:00',
    'overdue 03-12T16:00',
  ]);
});

it('sends nothing more when reminders are off', () => {
  expect(mailsAfter([created({ remindersEnabled: false }), fixed(['mia'])], '2027-03-01T10:00Z')).toEqual([
    'homework 03-01T10:00',
  ]);
});

it('keeps to the daytime', () => {
  const story = [
    created({ reminderFrequencyDays: 7 }),
    fixed(['mia'], { dueDate: '2027-03-12T23:59:59.000Z' }),
  ];
  expect(mailsAfter(story, '2027-03-01T22:00Z')).toEqual([
    'homework 03-01T22:00',
    'reminder 03-09T08:00',
    'overdue 03-13T08:00',
  ]);
});

it('counts calendar days across a clock change', () => {
  const story = [
    created({ timeZone: 'America/New_York' }),
    fixed(['mia'], { dueDate: '2027-03-17T00:00:00.000Z' }),
  ];
  expect(mailsAfter(story, '2027-03-12T15:00Z')[1]).toBe('reminder 03-15T14:00');
});

it('sends one reminder after an outage, and no backlog', () => {
  const story = [created({ reminderFrequencyDays: 1 }), fixed(['mia']), mailed('mia')];
  expect(mailsAfter(story, '2027-03-06T02:00Z').slice(0, 2)).toEqual([
    'reminder 03-06T08:00',
    'reminder 03-07T10:00',
  ]);
  expect(mailsAfter(story, '2027-03-14T02:00Z')).toEqual(['overdue 03-14T08:00']);
  expect(mailsAfter(story, '2027-04-14T02:00Z')).toEqual([]);
});

it.each([
  ['has handed in', [mailed('mia'), submitted('mia')]],
  ['never got the homework', [bounced('mia')]],
  ['no longer owes it', [canceled()]],
])('owes nothing to someone who %s', (_, events) => {
  expect(nextMail(instance(...events), 'mia', time('2027-03-05T10:00Z'))).toBeUndefined();
});

it('records a message that was sent as the work was canceled, and records it once', () => {
  const record = (...events) =>
    recordMail(instance(...events), mailing('mia'), 'mia@home.example', { transport: 'smtp' });
  expect(record(canceled())).toEqual([mailed('mia')]);
  expect(record(mailed('mia'))).toEqual([]);
});

it('resends as a new message, also after a hand-in, but not what is canceled', () => {
  const resent = resend(instance(bounced('mia')), roster, 'mia');
  expect(nextMail(instance(bounced('mia'), resent), 'mia', 0)).toEqual({
    kind: 'homework',
    sequence: 1,
    at: 0,
  });
  expect(nextMail(instance(resent), 'mia', 0).sequence).toBe(0);
  expect(nextMail(instance(mailed('mia'), submitted('mia'), resent), 'mia', 0).sequence).toBe(1);
  expect(nextMail(instance(mailed('mia'), resent, submitted('mia')), 'mia', 0)).toBeUndefined();
  expect(() => resend(instance(canceled()), roster, 'mia')).toThrow('Canceled homework cannot be sent again');
});

it('never reminds of homework with nothing to hand in', () => {
  const story = [created(), fixed(['mia'], { type: 'none' })];
  expect(mailsAfter(story, '2027-03-01T10:00Z')).toEqual(['homework 03-01T10:00']);
  expect(remindAll(given(instanceStream, story, mailed('mia')), roster)).toEqual([]);
});

describe('a reminder that the teacher asks for', () => {
  const story = [created({ reminderFrequencyDays: 7 }), fixed(['mia']), mailed('mia')];

  it('goes at once, at any hour, but waits for the daytime if it was held up', () => {
    const asked = [...story, at('2027-03-02T22:00Z', reminded)];
    expect(mailsAfter(asked, '2027-03-02T22:00Z')[0]).toBe('reminder 03-02T22:00');
    expect(mailsAfter(asked, '2027-03-04T02:00Z')[0]).toBe('reminder 03-04T08:00');
  });

  it('stands in for that day’s own, and for the overdue notice', () => {
    expect(mailsAfter([...story, at('2027-03-08T09:00Z', reminded)], '2027-03-08T09:00Z')).toEqual([
      'reminder 03-08T09:00',
      'overdue 03-12T16:00',
    ]);
    expect(mailsAfter([...story, at('2027-03-12T21:00Z', reminded)], '2027-03-12T21:00Z')).toEqual([
      'reminder 03-12T21:00',
    ]);
  });

  it('is asked for once, and only of someone who has the homework and owes it', () => {
    expect(remind(instance(mailed('mia')), roster, 'mia')).toEqual([reminded]);
    expect(remind(instance(mailed('mia'), reminded), roster, 'mia')).toEqual([]);
    expect(() => remind(instance(bounced('mia')), roster, 'mia')).toThrow(/has not reached them/);
    expect(() => remind(instance(mailed('mia'), submitted('mia')), roster, 'mia')).toThrow(/do not owe/);
    expect(mailsAfter([...story, reminded, submitted('mia')], '2027-03-01T10:00Z')).toEqual([]);
  });
});

it('tells of an extension, and then keeps to the new date', () => {
  const story = [
    created(),
    fixed(['mia']),
    mailed('mia'),
    at('2027-03-12T16:00:01Z', mailed('mia', { kind: 'overdue', sequence: 1 })),
  ];
  expect(mailsAfter([...story, extended('2027-03-17T16:00:00.000Z')], '2027-03-13T09:00Z')).toEqual([
    'extension 03-13T09:00',
    'reminder 03-16T10:00',
    'overdue 03-17T16:00',
  ]);
});

it('says nothing of an extension that the homework mail already shows', () => {
  const story = [created({ remindersEnabled: false }), fixed(['mia']), extended('2027-03-17T16:00:00.000Z')];
  expect(mailsAfter(story, '2027-03-01T10:00Z')).toEqual(['homework 03-01T10:00']);
});

it('mails feedback again if it was changed while the first was on its way', () => {
  const story = [mailed('mia'), submitted('mia'), reviewed('Goof'), reviewed('Good')];
  const after = (asOf) =>
    nextMail(instance(story, mailed('mia', { kind: 'feedback', sequence: 1, asOf })), 'mia', 0);
  expect(after(4)).toMatchObject({ kind: 'feedback', sequence: 2 });
  expect(after(5)).toBeUndefined();
});

it('tells of a cancellation only if asked, and only those who have had the homework', () => {
  const told = (notify, ...story) =>
    nextMail(instance(story, cancelInstance(instance(story), 0, notify)), 'mia', 0)?.kind;
  expect([told(true, mailed('mia')), told(false, mailed('mia')), told(true)]).toEqual([
    'canceled',
    undefined,
    undefined,
  ]);
});

it('owes a guardian a copy, even of mail that failed, but not of a reminder that is no longer true', () => {
  const copy = (...story) => nextMail(instance(story), 'mia', time('2027-03-01T10:00Z'), 'guardian')?.kind;
  const reminder = mailed('mia', { kind: 'reminder', sequence: 1, copied: true });
  expect(copy(mailed('mia'))).toBeUndefined();
  expect(copy(bounced('mia', { copied: true }))).toBe('homework');
  expect(
    copy(mailed('mia', { copied: true }), mailed('mia', { reader: 'guardian', asOf: 2 })),
  ).toBeUndefined();
  expect(copy(mailed('mia'), reminder)).toBe('reminder');
  expect(copy(mailed('mia'), reminder, submitted('mia'))).toBeUndefined();
});

it('tells of a cancellation even while a resend is waiting', () => {
  const story = [mailed('mia'), resend(instance(), roster, 'mia')].flat();
  expect(nextMail(instance(story, cancelInstance(instance(story), 0, true)), 'mia', 0).kind).toBe('canceled');
});

it('counts a student as not reached once their address is dead, or a request to redo has failed', () => {
  const redo = {
    ...reviewed('Again'),
    data: { personId: 'mia', redoBy: '2027-03-20T10:00:00.000Z', notify: true },
  };
  const after = (kind, fault, ...events) => {
    const story = [mailed('mia'), ...events];
    const failed = recordMail(instance(story), mailing('mia', { kind, sequence: 1 }), 'mia@home.example', {
      fault,
      reply: 'No',
    });
    return instance(story, failed).recipients.get('mia').delivery;
  };
  expect([
    after('reminder', 'server'),
    after('reminder', 'recipient'),
    after('feedback', 'server', redo),
  ]).toEqual(['sent', 'failed', 'failed']);
});

it('notes a delay once', () => {
  const delay = (...story) =>
    recordDelay(instance(...story), mailing('mia'), 'mia@home.example', { fault: 'server', reply: '451' });
  expect(delay()).toMatchObject([{ type: 'EmailDelayed' }]);
  expect(delay(delay())).toEqual([]);
});

it('marks a recipient by a bounce, once, unless the homework has been sent again since', () => {
  const bounce = (...story) =>
    recordBounce(instance(...story), mailing('mia'), { fault: 'recipient', reply: '550' });
  expect(instance(mailed('mia'), bounce(mailed('mia'))).recipients.get('mia').delivery).toBe('bounced');
  expect(bounce(mailed('mia'), bounce(mailed('mia')))).toEqual([]);
  expect(bounce(mailed('mia'), mailed('mia', { sequence: 1 }))).toMatchObject([
    { data: { undelivered: false } },
  ]);
  expect(bounce()).toEqual([]);
});
