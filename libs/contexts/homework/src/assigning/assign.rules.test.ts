import { rosterStream } from '@chalkpost/roster/rules';
import { added, group } from '@chalkpost/roster/test-kit';
import { given, time } from '@chalkpost/rules/test-kit';
import { content } from '../instances/instance-story.test-kit';
import { instanceStream } from '../instances/instance.rules';
import { assign } from './assign.rules';

const everyone = Array.from({ length: 5_000 }, (_, index) => `p${index}`);
const roster = given(
  rosterStream,
  ['mia', 'leo', ...everyone].map((id) => added(id)),
  group('7b', 'mia', 'leo'),
  group('choir', 'mia'),
  group('empty'),
  group('school', ...everyone),
);
const context = { content, roster, timeZone: 'Europe/Helsinki', now: time('2027-03-01T10:00Z') };
const send = (input) =>
  assign(instanceStream.initial, { assignmentId: 'a', dueDate: '2027-03-08', ...input }, context);

it('fixes the recipients at once when it sends now, each of them once', () => {
  const [created, fixed] = send({ groupIds: ['7b', 'choir'] });
  expect(created.data).toMatchObject({
    dueDate: '2027-03-08T21:59:59.000Z',
    remindersEnabled: true,
    reminderFrequencyDays: 3,
  });
  expect(fixed.data.personIds.toSorted()).toEqual(['leo', 'mia']);
});

it('sends to chosen people, each once, and stores a lone one as its person', () => {
  const [created, fixed] = send({ personIds: ['mia', 'leo', 'mia'] });
  expect(created.data).toMatchObject({ personId: null, personIds: ['mia', 'leo'], groupIds: [] });
  expect(fixed.data.personIds).toEqual(['mia', 'leo']);
  expect(send({ personIds: ['mia', 'mia'] })).toEqual(send({ personId: 'mia' }));
});

it.each([
  [{ personIds: ['mia', 'leo'], groupIds: ['7b'] }, 'Choose either people or groups'],
  [{ personIds: ['mia'], personId: 'leo' }, 'Give either personId or personIds'],
  [{ personIds: [] }, 'Choose either one person'],
  [{ personIds: ['mia', 'stranger'] }, 'Person'],
  [{ personIds: ['mia', ...everyone] }, 'at most 5,000 recipients'],
])('refuses chosen people in case %#', (input, message) => {
  expect(() => send(input)).toThrow(message);
});

it('holds only the groups while an instance is scheduled', () => {
  expect(send({ groupIds: ['7b'], scheduledSendDate: '2027-03-05' })).toMatchObject([
    { type: 'InstanceCreated', data: { groupIds: ['7b'], scheduledSendDate: '2027-03-05T07:00:00.000Z' } },
  ]);
});

it('sends now for a time earlier today, and refuses an earlier day', () => {
  expect(send({ personId: 'mia', scheduledSendDate: '2027-03-01' })).toHaveLength(2);
  expect(() => send({ personId: 'mia', scheduledSendDate: '2026-03-05' })).toThrow(
    /5 Mar 2026, .* has passed/,
  );
});

it('refuses a due date before the send date, naming both', () => {
  expect(() => send({ personId: 'mia', scheduledSendDate: '2027-03-10' })).toThrow(
    /8 Mar 2027, 23:59.*10 Mar 2027, 09:00/,
  );
});

it.each([
  [
    { groupIds: ['empty'] },
    'The group "empty" has no members. Please add members to the group before sending assignments.',
  ],
  [{ groupIds: ['school', 'choir'] }, 'Homework can be sent to at most 5,000 recipients at once'],
  [{ groupIds: ['7b'], personId: 'mia' }, 'Choose either one person or at least one group'],
  [{}, 'Choose either one person or at least one group'],
  [{ personId: 'nobody' }, 'Person not found'],
])('refuses %j', (input, reason) => expect(() => send(input)).toThrow(reason));
