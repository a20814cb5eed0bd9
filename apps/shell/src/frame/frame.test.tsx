import {
  address,
  choose,
  click,
  follow,
  http,
  mockApi,
  region,
  reload,
  school,
  screen,
} from '@chalkpost/web-testing';
import { jest } from '@jest/globals';
import { answerAuth, refuseAuth, visitShell } from '../app.test-kit';
import { readCatalogue } from '../remotes/catalogue';

const beta = () => screen.getByRole('switch', { name: 'Beta: Submissions and Plans' });

it('turns beta off at each load, unless a preference starts it', async () => {
  await visitShell('/support');
  await choose('switch', /^Beta/);
  expect(beta()).toBeChecked();
  await reload();
  expect(beta()).not.toBeChecked();
  school.preferences.betaFeatures = true;
  await reload();
  expect(beta()).toBeChecked();
});

it('shows and logs the 404 page for an address that nobody has declared', async () => {
  const warn = jest.spyOn(console, 'warn').mockReturnValue();
  mockApi.use(http.untyped.get('*/remotes.json', () => Response.json([])));
  await readCatalogue({ afresh: true });
  await visitShell('/nowhere');
  expect(screen.getByText('Oops! Page not found')).toBeVisible();
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('404'), '/nowhere');
  await follow('Return to Dashboard');
  expect(address()).toBe('/');
});

it('tells only a teacher why mail has stopped', async () => {
  const banner = () => screen.getByRole('complementary', { name: 'Mail delivery' });
  const parts = [{ name: 'mail' as const, trouble: 'The mail server refuses.' }];
  mockApi.use(http.get('/status', ({ response }) => response(200).json({ operational: false, parts })));
  Object.assign(school.installation, { mailIsStopped: true, supportEmail: 'help@school.example' });
  await visitShell('/activity');
  expect(banner()).toHaveTextContent('The mail server refuses.');
  school.signedIn = false;
  await reload();
  expect(banner()).toHaveTextContent(/^Mail cannot be sent just now. Please tell help@school.example.$/);
});

it('keeps an error until the teacher has tried again', async () => {
  answerAuth('GET credentials', {
    email: 'hannah@example.org',
    hasPassword: true,
    requestedEmail: 'new@example.org',
  });
  refuseAuth('POST change-email/cancel', 'TOO_FAST', 'Too fast');
  await visitShell('/account/security');
  await click('Cancel Change');
  expect(region('Notices')).toHaveTextContent('ErrorToo fast');
  answerAuth('POST change-email/cancel');
  await click('Cancel Change');
  expect(region('Notices')).toHaveTextContent(/^Change CanceledYour email stays as it is.$/);
});
