import { runStream } from '../run/run';
import { stepFellDue } from '../run/step-fell-due';
import { at, created, fixed, given, mailed, time } from '../story.test-kit';
import { mailDueSince } from './fell-due';
import { instanceStream } from './instance';

const FIRST_START = '2027-03-05T12:00Z';
const mia = { personId: 'mia', reader: 'student' };
const about = (type, data = {}) => ({ type, data: { personIds: ['mia'], ...data } });

const due = (story, now, firstStart = FIRST_START) =>
  mailDueSince(given(instanceStream, story), mia, { time: time(firstStart), now: time(now) }).map(
    ({ mail, early }) => `${early ? 'early' : 'new'} ${mail.kind}`,
  );

it('dates a scheduled sending from its time, however late its recipients were fixed', () => {
  const leaving = (scheduledSendDate, asked = '2027-03-01T10:00Z') =>
    due(
      [at(asked, created({ scheduledSendDate })), at('2027-03-05T13:00Z', fixed(['mia']))],
      '2027-03-05T13:00Z',
    );
  expect(leaving('2027-03-04T09:00Z')).toEqual(['early homework']);
  expect(leaving('2027-03-05T12:30Z')).toEqual(['new homework']);
  expect(leaving('2027-03-05T09:00Z', '2027-03-05T13:00Z')).toEqual(['new homework']);
});

it('takes a missed reminder for early until a later round has come', () => {
  const story = [created(), fixed(['mia']), mailed('mia')];
  expect(due(story, '2027-03-05T12:01Z')).toEqual(['early reminder']);
  expect(due(story, '2027-03-07T09:59Z')).toEqual(['early reminder']);
  expect(due(story, '2027-03-07T10:00Z')).toEqual(['new reminder']);
  expect(due(story, '2027-03-04T10:00Z', '2027-03-04T09:00Z')).toEqual(['new reminder']);
  expect(due(story, '2027-03-13T08:00Z', '2027-03-12T22:00Z')).toEqual(['early overdue']);
  expect(due(story, '2027-03-13T08:00Z', '2027-03-12T15:00Z')).toEqual(['new overdue']);
});

it('tells what a teacher asks for afterwards from what was owed before', () => {
  const extended = about('RecipientsExtended', { dueDate: '2027-03-20T16:00Z' });
  const story = [created({ remindersEnabled: false }), fixed(['mia']), mailed('mia'), extended];
  const now = '2027-03-05T13:00Z';
  expect(due([...story, at(now, about('RemindersRequested'))], now)).toEqual([
    'early extension',
    'new reminder',
  ]);
  expect(due([created(), fixed(['mia']), at(now, about('ResendRequested'))], now)).toEqual(['new homework']);
});

it('dates a step from its time or the hand-in that it waits for, but never before its run was resumed', () => {
  const steps = [{ sendDate: '2027-03-02' }, { sendDate: null }];
  const assigned = { type: 'PlanAssigned', data: { steps, sendTime: '09:00', timeZone: 'UTC' } };
  const before = { handIn: { submittedAt: '2027-03-03T15:00Z' } };
  const times = (run) => run.steps.map((step) => stepFellDue(run, step, before));
  expect(times(given(runStream, assigned))).toEqual([time('2027-03-02T09:00Z'), time('2027-03-03T15:00Z')]);
  const run = given(runStream, assigned);
  expect(stepFellDue(run, run.steps[1], { expectsWork: false })).toBe(time('2027-03-02T09:00Z'));
  const resumed = at('2027-03-06T10:00Z', { type: 'RunResumed', data: {} });
  expect(times(given(runStream, assigned, resumed))).toEqual(Array(2).fill(time('2027-03-06T10:00Z')));
});
