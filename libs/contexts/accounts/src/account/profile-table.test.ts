import { onStream } from '@chalkpost/projections/test-kit';
import { at } from '@chalkpost/rules/test-kit';
import { accountErased, accountOpened, onAccount, tablesOf } from './account-story.test-kit';
import { profileProjection } from './profile-table';

const given = tablesOf(profileProjection);

describe('the profile table', () => {
  it('has a row from the day that the account is opened', async () => {
    const { profiles } = await given(onAccount(at('2027-02-01T08:00Z', accountOpened())));
    expect(profiles).toEqual([
      {
        teacher: 'teacher',
        fullName: 'Ada Byron',
        displayName: null,
        email: 'ada@school.example',
        timeZone: 'Europe/London',
        createdAt: '2027-02-01T08:00:00.000Z',
      },
    ]);
  });

  it('follows changes of name, time zone and address', async () => {
    const names = { fullName: 'Ada Lovelace', displayName: 'Ms Lovelace' };
    const { profiles } = await given(
      onAccount(
        accountOpened(),
        { type: 'ProfileUpdated', data: { timeZone: 'Europe/Paris' }, text: names },
        { type: 'AddressChanged', data: {}, text: { email: 'ada@lycee.example' } },
      ),
    );
    expect(profiles).toMatchObject([{ ...names, timeZone: 'Europe/Paris', email: 'ada@lycee.example' }]);
  });

  it('loses an erased account, and keeps the others', async () => {
    const colleague = onStream('account-colleague', {
      ...accountOpened('Grace Hopper'),
      teacher: 'colleague',
    });
    const { profiles } = await given(onAccount(accountOpened()), colleague, accountErased);
    expect(profiles).toMatchObject([{ teacher: 'colleague', fullName: 'Grace Hopper' }]);
  });
});
