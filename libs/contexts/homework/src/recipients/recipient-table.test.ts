import { accountErased, tablesOf } from '@chalkpost/accounts/test-kit';
import { personErased } from '@chalkpost/roster/test-kit';
import {
  bounced,
  canceled,
  created,
  DUE,
  fixed,
  mailed,
  submitted,
  withdrawn,
} from '../instances/instance-story.test-kit';
import { instanceProjection } from '../instances/instance-tables';
import { onMonday, onRoster, workMerged, workReviewed } from '../instances/table-story.test-kit';
import { recipientProjection } from './recipient-table';

const given = tablesOf(instanceProjection, recipientProjection);
const sent = onMonday(created(), fixed(['leo', 'mia']));
const recipientsAfter = async (...story) => (await given([sent, story])).recipients;
const miaAfter = async (...events) =>
  (await recipientsAfter(onMonday(events))).find(({ personId }) => personId === 'mia');
const toMia = (type, data) => ({ type, data: { personIds: ['mia'], ...data } });
const START = '2027-03-01T10:00:00.000Z';
const LATER = '2027-03-20T16:00:00.000Z';

describe('the table of recipients', () => {
  it('has open work whose mail is queued, for each person who is added', async () => {
    const row = {
      instanceId: 'monday',
      teacher: 'teacher',
      progress: 'open',
      delivery: 'queued',
      dueDate: DUE,
    };
    const added = { type: 'RecipientsAdded', data: { personIds: ['zoe'], dueDate: LATER, type: 'none' } };
    expect(await recipientsAfter(onMonday(added))).toMatchObject([
      { ...row, personId: 'leo', expectsWork: true, queuedAt: START, sentAt: null },
      { ...row, personId: 'mia', expectsWork: true },
      { ...row, personId: 'zoe', expectsWork: false, dueDate: LATER },
    ]);
  });

  it.each([
    ['was sent', [mailed('mia')], { delivery: 'sent', transport: 'smtp', sentAt: START }],
    [
      'failed',
      [bounced('mia')],
      { delivery: 'failed', deliveryFault: 'recipient', deliveryDetail: '550 No such user' },
    ],
    [
      'is queued again',
      [bounced('mia'), toMia('ResendRequested', { reason: 'by-teacher' })],
      { delivery: 'queued', formerDelivery: 'failed' },
    ],
    ['is held', [toMia('HomeworkHeld', { dueDate: DUE })], { delivery: 'queued', heldFor: DUE }],
  ])('shows mail that %s', async (_, events, row) => {
    expect(await miaAfter(events)).toMatchObject(row);
  });

  it.each([
    ['a late hand-in', [], { progress: 'submitted', late: true, submittedAt: START }],
    [
      'an extension',
      [toMia('RecipientsExtended', { dueDate: LATER })],
      { progress: 'submitted', late: false, dueDate: LATER },
    ],
    ['a review', [workReviewed('mia')], { progress: 'done', feedback: 'Good', score: 8, redo: false }],
    [
      'a request to redo',
      [workReviewed('mia', { redoBy: LATER })],
      { progress: 'open', dueDate: LATER, redo: true },
    ],
    [
      'the next attempt',
      [workReviewed('mia', { redoBy: LATER }), submitted('mia')],
      { progress: 'submitted', late: false, feedback: null, score: null },
    ],
  ])('follows work through %s', async (_, events, row) => {
    expect(await miaAfter(mailed('mia'), submitted('mia', { late: true }), events)).toMatchObject(row);
  });

  it('cancels only open work when the instance is canceled', async () => {
    expect(await recipientsAfter(onMonday(submitted('mia'), canceled()))).toMatchObject([
      { progress: 'canceled' },
      { progress: 'submitted' },
    ]);
  });

  it.each([
    ['by-teacher', true],
    ['left-group', false],
  ])('knows whether work canceled %s is excused', async (reason, excused) => {
    expect(await miaAfter(withdrawn(['mia'], reason))).toMatchObject({ progress: 'canceled', excused });
  });

  it.each([
    [true, 'submitted'],
    [false, 'open'],
  ])(
    'keeps the mail of the kept person in a merge (the duplicate takes over: %s)',
    async (takesOver, progress) => {
      const merging = onMonday(
        mailed('mia'),
        bounced('leo'),
        submitted('leo'),
        workMerged('leo', 'mia', { takesOver }),
      );
      expect(await recipientsAfter(merging)).toMatchObject([{ personId: 'mia', delivery: 'sent', progress }]);
    },
  );

  it('keeps the progress of an erased person, and none of their text', async () => {
    const [, mia] = await recipientsAfter(
      onMonday(bounced('mia'), workReviewed('mia')),
      onRoster(personErased('mia')),
    );
    expect(mia).toMatchObject({ progress: 'done', feedback: null, score: null, deliveryDetail: null });
  });

  it('keeps nothing of an erased account', async () => {
    expect(await given([sent, accountErased])).toMatchObject({ recipients: [], workSums: [] });
  });
});

describe('the running sums of work', () => {
  const sumsAfter = async (...events) =>
    Object.fromEntries((await given([sent, onMonday(events)])).workSums.map((row) => [row.subject, row]));

  it('count each recipient for their person and for the instance', async () => {
    const { leo, mia, monday } = await sumsAfter(submitted('mia', { late: true }), workReviewed('mia'));
    expect(leo).toMatchObject({ per: 'person', completed: 0, openWork: 1 });
    expect(mia).toMatchObject({ per: 'person', completed: 1, late: 1, openWork: 0, scores: 1 });
    expect(monday).toMatchObject({ per: 'instance', completed: 1, late: 1, openWork: 1, scores: 1 });
    expect(Number(monday.scoreSum)).toBe(8);
  });

  it('do not count canceled work', async () => {
    expect((await sumsAfter(withdrawn(['mia'], 'by-teacher'))).monday).toMatchObject({
      completed: 0,
      openWork: 1,
    });
  });

  it('pass from a duplicate to the person who is kept', async () => {
    const sums = await sumsAfter(submitted('leo'), workMerged('leo', 'mia', { takesOver: true }));
    expect(Object.keys(sums).sort()).toEqual(['mia', 'monday']);
    expect(sums.mia).toMatchObject({ completed: 1, openWork: 0 });
  });
});
