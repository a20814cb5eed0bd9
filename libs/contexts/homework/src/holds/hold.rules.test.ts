import { at, given, time } from '@chalkpost/rules/test-kit';
import { reschedule } from '../assigning/assign.rules';
import { bounced, created, DUE, fixed, mailed } from '../instances/instance-story.test-kit';
import { instanceStream } from '../instances/instance.rules';
import { nextMail } from '../mail/mail.rules';
import { cancelHeld, holdToAnnounce, holdUnmailed } from './hold.rules';

const LATE = '2027-03-13T10:00Z';
const sent = [created(), fixed(['leo', 'mia'])];
const resent = { type: 'ResendRequested', data: { personIds: ['mia'], reason: 'by-teacher' } };
const held = (...personIds) => ({ type: 'HomeworkHeld', data: { personIds, dueDate: DUE } });
const holds = (story, now = LATE) =>
  holdUnmailed(given(instanceStream, story), ['mia'], { transport: 'smtp', now: time(now) });

it('holds all whose first mail is still unsent at the due time, once', () => {
  expect(holds(sent, '2027-03-12T15:59Z')).toEqual([]);
  expect(holds(sent, DUE)).toEqual([held('leo', 'mia')]);
  expect(holds([...sent, mailed('leo'), bounced('mia'), resent])).toEqual([held('mia')]);
  expect(holds([...sent, held('leo', 'mia')])).toEqual([]);
});

it('does not hold a second copy, or what was asked for after the due time', () => {
  expect(holds([...sent, mailed('mia'), resent])).toEqual([]);
  expect(holds([...sent, bounced('mia'), at(LATE, resent)])).toEqual([]);
});

it('lets held mail go with any new due time, and then has nothing to tell the teacher', () => {
  const extended = { type: 'RecipientsExtended', data: { personIds: ['mia'], dueDate: '2027-03-20T16:00Z' } };
  const [before, after] = [[], [extended]].map((more) => given(instanceStream, sent, held('mia'), more));
  expect([nextMail(before, 'mia', time(LATE)), holdToAnnounce(before)?.dueDate]).toEqual([undefined, DUE]);
  expect([nextMail(after, 'mia', time(LATE)).kind, holdToAnnounce(after)]).toEqual(['homework', undefined]);
});

it('sends a held instance at once when it is rescheduled with only a due date', () => {
  const instance = given(instanceStream, created({ scheduledSendDate: '2027-03-05T09:00Z' }), held());
  expect(reschedule(instance, { dueDate: '2027-03-20' }, { zone: 'UTC', now: time(LATE) })).toMatchObject([
    { data: { scheduledSendDate: null } },
  ]);
});

it('cancels only for those who are held', () => {
  expect(cancelHeld(given(instanceStream, sent, mailed('leo'), held('mia')))).toMatchObject([
    { type: 'RecipientsCanceled', data: { personIds: ['mia'] } },
  ]);
});
