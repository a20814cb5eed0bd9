import { accountErased, allRows, tablesOf } from '@chalkpost/accounts/test-kit';
import { onStream } from '@chalkpost/projections/test-kit';
import { personMerged } from '../people/person-story.test-kit';
import { groupDeleted, joined, left, personDeleted } from '../roster/roster-story.test-kit';
import { enrolmentProjection, STILL_IN } from './enrolment-table';

const given = tablesOf(enrolmentProjection);

/** The roster's revisions count these events from 0. */
async function untilAfter(...events) {
  const { enrolments } = await given(onStream('roster-teacher', events));
  return Object.fromEntries(
    enrolments.map(({ groupId, personId, until }) => [`${personId} in ${groupId}`, until]),
  );
}

describe('the table of enrolments', () => {
  const bothJoined = joined('7b', ['leo', 'mia']);

  it('keeps someone who has left, with the revision at which they did', async () => {
    expect(await untilAfter(bothJoined, left('7b', ['mia']))).toEqual({
      'leo in 7b': STILL_IN,
      'mia in 7b': 1,
    });
  });

  it('forgets that they left once they come back', async () => {
    expect(await untilAfter(joined('7b', ['mia']), left('7b', ['mia']), joined('7b', ['mia']))).toEqual({
      'mia in 7b': STILL_IN,
    });
  });

  it('ends with a deleted group only the enrolments that were still open', async () => {
    expect(
      await untilAfter(bothJoined, left('7b', ['mia']), joined('choir', ['mia']), groupDeleted('7b')),
    ).toEqual({
      'leo in 7b': 3,
      'mia in 7b': 1,
      'mia in choir': STILL_IN,
    });
  });

  it('ends the enrolments of a deleted person', async () => {
    expect(await untilAfter(bothJoined, personDeleted('mia'))).toEqual({
      'leo in 7b': STILL_IN,
      'mia in 7b': 1,
    });
  });

  it('passes the enrolments of a duplicate on, and keeps the later end where both had one', async () => {
    expect(
      await untilAfter(
        joined('7b', ['mia', 'duplicate']),
        joined('choir', ['mia', 'duplicate']),
        left('choir', ['mia']),
        joined('drama', ['duplicate']),
        personMerged('duplicate', 'mia'),
      ),
    ).toEqual({ 'mia in 7b': STILL_IN, 'mia in choir': 4, 'mia in drama': 4 });
  });

  it('keeps nothing of an erased account', async () => {
    expect(allRows(await given(onStream('roster-teacher', bothJoined), accountErased))).toEqual([]);
  });
});
