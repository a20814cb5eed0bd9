import { accountErased, allRows, tablesOf } from '@chalkpost/accounts/test-kit';
import { onStream } from '@chalkpost/projections/test-kit';
import { personDeleted, personMerged } from '@chalkpost/roster/test-kit';
import { at } from '@chalkpost/rules/test-kit';
import { canceled, created, DUE, fixed } from './instance-story.test-kit';
import { instanceProjection } from './instance-tables';
import { onFriday, onMonday, onRoster } from './table-story.test-kit';

const given = tablesOf(instanceProjection);
const rowAfter = async (...events) => (await given(onMonday(events))).instances[0];

const SEND_AT = '2027-03-08T09:00:00.000Z';
const LATER = '2027-03-19T16:00:00.000Z';
const scheduled = created({ scheduledSendDate: SEND_AT });
const sent = [created(), fixed(['mia'])];

describe('the instance tables', () => {
  it('have the terms of scheduled homework, and no text until it is sent', async () => {
    expect(await rowAfter(scheduled)).toMatchObject({
      id: 'monday',
      teacher: 'teacher',
      assignmentId: 'fractions',
      personId: null,
      dueDate: DUE,
      scheduledSendDate: SEND_AT,
      leavesAt: SEND_AT,
      timeZone: 'UTC',
      remindersEnabled: true,
      reminderFrequencyDays: 3,
      runId: null,
      gated: false,
      waiting: true,
      hasLeft: false,
      canceled: false,
      heldFor: null,
      title: null,
    });
  });

  it('have the text as it was sent', async () => {
    expect(await rowAfter(sent)).toMatchObject({
      waiting: false,
      hasLeft: true,
      leavesAt: '2027-03-01T10:00:00.000Z',
      rosterRevision: 3,
      title: 'Fractions',
      searchText: 'fractions',
      instructions: 'Do page 12.',
      type: 'text',
      correctedAt: null,
    });
  });

  it('name the run of a step that waits for a hand-in', async () => {
    expect(await rowAfter(created({ runId: 'spring', gated: true }))).toMatchObject({
      runId: 'spring',
      gated: true,
    });
  });

  it('have one audience for the same groups in any order, and another for other groups', async () => {
    const { instances, instanceGroups, audiences } = await given(
      onFriday(created({ groupIds: ['7b', 'choir'] })),
      onMonday(created({ groupIds: ['choir', '7b'] })),
      onStream('instance-sunday', created({ groupIds: ['7b'] })),
    );
    const [friday, monday, sunday] = instances.map(({ audience }) => audience);
    expect(monday).toBe(friday);
    expect(sunday).not.toBe(friday);
    expect(instanceGroups.map(({ instanceId, groupId }) => `${instanceId} ${groupId}`)).toEqual([
      'friday 7b',
      'friday choir',
      'monday 7b',
      'monday choir',
      'sunday 7b',
    ]);
    expect(audiences.map(({ groupId, audience }) => `${groupId} ${audience}`).sort()).toEqual(
      [`7b ${friday}`, `7b ${sunday}`, `choir ${friday}`].sort(),
    );
  });

  it('follow a new send time, which is the time of the event for "send now"', async () => {
    const rescheduled = (scheduledSendDate) =>
      at('2027-03-03T12:00Z', { type: 'InstanceRescheduled', data: { dueDate: LATER, scheduledSendDate } });
    expect(await rowAfter(scheduled, rescheduled(DUE))).toMatchObject({
      dueDate: LATER,
      leavesAt: DUE,
      timeZone: 'UTC',
    });
    expect(await rowAfter(scheduled, rescheduled(null))).toMatchObject({
      scheduledSendDate: null,
      leavesAt: '2027-03-03T12:00:00.000Z',
    });
  });

  it('take the text of a correction, and its due date only if it has one', async () => {
    const text = {
      title: 'Decimals',
      instructions: 'Page 13.',
      checklist: ['Read'],
      attachments: [],
      itemIds: [4],
    };
    const corrected = (data) =>
      at(SEND_AT, {
        type: 'InstanceCorrected',
        data: { type: 'checklist', parts: ['title'], ...data },
        text,
      });
    expect(await rowAfter(sent, corrected())).toMatchObject({
      ...text,
      searchText: 'decimals',
      type: 'checklist',
      correctedAt: SEND_AT,
      dueDate: DUE,
    });
    expect(await rowAfter(sent, corrected({ dueDate: LATER }))).toMatchObject({ dueDate: LATER });
  });

  it('remember the due date at which homework was held, also once it has a later one', async () => {
    const held = { type: 'HomeworkHeld', data: { personIds: ['mia'], dueDate: DUE } };
    expect(await rowAfter(sent, held, { type: 'InstanceExtended', data: { dueDate: LATER } })).toMatchObject({
      heldFor: DUE,
      dueDate: LATER,
    });
  });

  it('tell homework that was canceled before it was sent from homework that was canceled after', async () => {
    expect(await rowAfter(scheduled, canceled())).toMatchObject({
      canceled: true,
      waiting: false,
      hasLeft: false,
    });
    expect(await rowAfter(sent, canceled())).toMatchObject({ canceled: true, hasLeft: true });
  });

  it('readdress the homework of a merged person, but not that of a deleted one', async () => {
    const { instances } = await given(
      onFriday(created({ personId: 'duplicate', groupIds: [] })),
      onMonday(created({ personId: 'leo', groupIds: [] })),
      onRoster(personMerged('duplicate', 'mia'), personDeleted('leo')),
    );
    expect(instances.map(({ personId }) => personId)).toEqual(['mia', 'leo']);
  });

  it('keep nothing of an erased account', async () => {
    expect(allRows(await given(onMonday(sent), accountErased))).toEqual([]);
  });
});
