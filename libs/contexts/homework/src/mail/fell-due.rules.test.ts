import { at, given, time } from '@chalkpost/rules/test-kit';
import { created, fixed, mailed } from '../instances/instance-story.test-kit';
import { instanceStream } from '../instances/instance.rules';
import { mailDueSince } from './fell-due.rules';

const FIRST_START = '2027-03-05T12:00Z';
const mia = { personId: 'mia', reader: 'student' };
const about = (type, data = {}) => ({ type, data: { personIds: ['mia'], ...data } });

const due = (story, now, firstStart = FIRST_START) =>
  mailDueSince(given(instanceStream, story), mia, { time: time(firstStart), now: time(now) }).map(
    ({ mail, early }) => `${early ? 'early' : 'new'} ${mail.kind}`,
  );

it('dates a scheduled instance from its time, however late its recipients were fixed', () => {
  const scheduledFor = (scheduledSendDate, asked = '2027-03-01T10:00Z') =>
    due(
      [at(asked, created({ scheduledSendDate })), at('2027-03-05T13:00Z', fixed(['mia']))],
      '2027-03-05T13:00Z',
    );
  expect(scheduledFor('2027-03-04T09:00Z')).toEqual(['early homework']);
  expect(scheduledFor('2027-03-05T12:30Z')).toEqual(['new homework']);
  expect(scheduledFor('2027-03-05T09:00Z', '2027-03-05T13:00Z')).toEqual(['new homework']);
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
