import { at, bounced, canceled, created, fixed, given, mailed, submitted, time } from '../story.test-kit';
import { toIso } from '../time';
import { instanceStream } from './instance';
import { nextMail, recordMail, resend } from './mail';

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
    events.push(at(toIso(owed.at), mailed('mia', { kind: owed.kind, sequence: owed.sequence })));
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

it('records a message that left as the work was canceled, and records it once', () => {
  const mailing = { personId: 'mia', kind: 'homework', sequence: 0, linkGeneration: 0 };
  expect(recordMail(instance(canceled()), mailing, { transport: 'smtp' })).toEqual([mailed('mia')]);
  expect(recordMail(instance(mailed('mia')), mailing, { transport: 'smtp' })).toEqual([]);
});

it('resends as a new message, also after a hand-in, but not what is canceled', () => {
  const resent = resend(instance(bounced('mia')), 'mia');
  expect(nextMail(instance(bounced('mia'), resent), 'mia', 0)).toEqual({
    kind: 'homework',
    sequence: 1,
    at: 0,
  });
  expect(nextMail(instance(resent), 'mia', 0).sequence).toBe(0);
  expect(nextMail(instance(mailed('mia'), submitted('mia'), resent), 'mia', 0).sequence).toBe(1);
  expect(nextMail(instance(mailed('mia'), resent, submitted('mia')), 'mia', 0)).toBeUndefined();
  expect(() => resend(instance(canceled()), 'mia')).toThrow('Canceled homework cannot be sent again');
});
