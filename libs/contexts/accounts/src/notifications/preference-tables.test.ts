import {
  accountErased,
  accountOpened,
  allRows,
  onAccount,
  tablesOf,
} from '../account/account-story.test-kit';
import { preferenceProjection } from './preference-tables';

const given = tablesOf(preferenceProjection);
const subscribed = (sessionId) => ({
  type: 'PushSubscribed',
  data: { sessionId },
  text: { endpoint: 'https://push.example/secret', p256dh: 'key', auth: 'secret' },
});

describe('the preference tables', () => {
  it('start an account with mail and weekly reports on, and the rest off', async () => {
    const { preferences } = await given(onAccount(accountOpened()));
    expect(preferences).toEqual([
      {
        teacher: 'teacher',
        emailNotifications: true,
        pushNotifications: false,
        weeklyReports: true,
        betaFeatures: false,
      },
    ]);
  });

  it('hold what the teacher chose last', async () => {
    const data = {
      emailNotifications: false,
      pushNotifications: true,
      weeklyReports: false,
      betaFeatures: true,
    };
    const { preferences } = await given(onAccount(accountOpened(), { type: 'PreferencesUpdated', data }));
    expect(preferences).toEqual([{ teacher: 'teacher', ...data }]);
  });

  it('list the sessions that get push notifications, without their endpoints or keys', async () => {
    const signedOut = { type: 'PushUnsubscribed', data: { sessionId: 'phone', reason: 'signed-out' } };
    const { pushSessions } = await given(onAccount(subscribed('laptop'), subscribed('phone'), signedOut));
    expect(pushSessions).toEqual([{ sessionId: 'laptop', teacher: 'teacher' }]);
  });

  it('keep nothing of an erased account', async () => {
    expect(allRows(await given(onAccount(accountOpened(), subscribed('laptop')), accountErased))).toEqual([]);
  });
});
