import { accountErased, tablesOf } from '@chalkpost/accounts/test-kit';
import { personErased } from '@chalkpost/roster/test-kit';
import { at } from '@chalkpost/rules/test-kit';
import { DUE, mailed, submitted, work } from '../instances/instance-story.test-kit';
import {
  answered,
  listedFile,
  onFriday,
  onMonday,
  onRoster,
  storedFile,
  unreadable,
  workMerged,
  workReviewed,
} from '../instances/table-story.test-kit';
import { attemptProjection } from './attempt-table';

const given = tablesOf(attemptProjection);
const eventsAfter = async (...story) =>
  (await given(story)).attemptEvents.map(
    ({ instanceId, personId, event }) => `${instanceId} ${personId} ${event.type}`,
  );

describe('the table of attempts', () => {
  it('keeps every hand-in and review, without the digests of files', async () => {
    const first = answered('mia', 'Half', {}, [storedFile('essay')]);
    const review = at('2027-03-05T08:00Z', workReviewed('mia', { redoBy: DUE }));
    const { attemptEvents } = await given(onMonday(first, mailed('mia'), review, answered('mia', 'All')));
    expect(attemptEvents).toMatchObject([
      {
        instanceId: 'monday',
        personId: 'mia',
        revision: 0,
        teacher: 'teacher',
        event: { type: 'WorkSubmitted', data: first.data, personal: { answer: 'Half' } },
      },
      { revision: 2, event: review },
      { revision: 3, event: { personal: { answer: 'All' } } },
    ]);
    expect(attemptEvents[0].event.personal.files).toEqual([listedFile('essay')]);
  });

  it('notes a new due date for each person whom it names', async () => {
    const moved = (type, personIds) => ({ type, data: { personIds, dueDate: DUE } });
    expect(
      await eventsAfter(
        onMonday(moved('RecipientsExtended', ['leo', 'mia']), moved('DueDateCorrected', ['mia'])),
      ),
    ).toEqual([
      'monday leo RecipientsExtended',
      'monday mia RecipientsExtended',
      'monday mia DueDateCorrected',
    ]);
  });

  it('notes a reopening and a dismissal, without repeating any work', async () => {
    const { attemptEvents } = await given(
      onMonday(
        { type: 'WorkReopened', data: { personId: 'mia', progress: 'submitted' } },
        { type: 'HandInDismissed', data: { personId: 'mia', restored: null }, personal: work() },
      ),
    );
    expect(attemptEvents.map(({ event }) => event)).toEqual([
      { type: 'WorkReopened', namedId: 'mia' },
      { type: 'HandInDismissed', namedId: 'mia' },
    ]);
  });

  const merging = [
    submitted('duplicate'),
    submitted('mia'),
    workMerged('duplicate', 'mia', { takesOver: false }),
  ];

  it('passes the attempts of a duplicate on in one instance, and remembers whose they were', async () => {
    const { attemptEvents } = await given(onFriday(submitted('duplicate')), onMonday(merging));
    expect(attemptEvents).toMatchObject([
      { instanceId: 'friday', personId: 'duplicate' },
      { instanceId: 'monday', personId: 'mia', event: { type: 'WorkSubmitted', namedId: 'duplicate' } },
      { instanceId: 'monday', personId: 'mia', event: { type: 'WorkSubmitted', namedId: 'mia' } },
      { instanceId: 'monday', personId: 'mia', event: merging[2] },
    ]);
  });

  it('keeps nothing of an erased person, nor of a duplicate who was merged into them', async () => {
    const story = [
      onMonday(merging, workReviewed('mia'), submitted('leo')),
      onFriday(unreadable(submitted('mia'))),
    ];
    expect(await eventsAfter(story, onRoster(personErased('mia')))).toEqual(['monday leo WorkSubmitted']);
  });

  it('keeps nothing of an erased account', async () => {
    expect(await eventsAfter(onMonday(submitted('mia')), accountErased)).toEqual([]);
  });
});
