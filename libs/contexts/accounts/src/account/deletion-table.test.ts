import { onStream } from '@chalkpost/projections/test-kit';
import { accountOpened, allRows, onAccount, tablesOf } from './account-story.test-kit';
import { deletionProjection } from './deletion-table';
import { profileProjection } from './profile-table';

const given = tablesOf(deletionProjection, profileProjection);
const deleting = (...stages) => [
  onAccount(accountOpened()),
  onStream(
    'deletion-teacher',
    stages.map((type) => ({ type, data: {} })),
  ),
];
const beingDeleted = [{ teacher: 'teacher', correlationId: 'request' }];

describe('the table of deletions', () => {
  it('lists an account from the request on, while its other rows are still there', async () => {
    const { deletions, profiles } = await given(deleting('AccountDeletionRequested'));
    expect(deletions).toEqual(beingDeleted);
    expect(profiles).toHaveLength(1);
  });

  it('has the only row that is left of an erased account', async () => {
    const rows = await given(deleting('AccountDeletionRequested', 'AccountErased'));
    expect(rows).toEqual({ deletions: beingDeleted, profiles: [] });
  });

  it('loses that row when the deletion has finished', async () => {
    const rows = await given(deleting('AccountDeletionRequested', 'AccountErased', 'AccountDeleted'));
    expect(allRows(rows)).toEqual([]);
  });
});
