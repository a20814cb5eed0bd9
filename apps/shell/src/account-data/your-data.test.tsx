import { button, choose, click, dialog, fill, sent, textsOf, visitSlot } from '@chalkpost/web-testing';
import { refuseAuth } from '../app.test-kit';
import ownParts from '../own-parts';

it('deletes the account only after a tick and the password', async () => {
  refuseAuth('POST delete-account', 'INVALID_PASSWORD', 'That is not your password');
  await visitSlot(ownParts, 'account/bottom', {});
  await click('Delete Account');
  await fill({ 'Your Password': 'a guess' });
  expect(await dialog('Delete Account')).toHaveAccessibleDescription(/hannah@example.org/);
  expect(button('Delete for Good')).toBeDisabled();
  await choose('checkbox', /I understand/);
  await click('Delete for Good');
  expect(sent('POST /api/auth/delete-account')).toEqual([{ password: 'a guess' }]);
  expect(textsOf('alert')).toEqual(['That is not your password']);
});
