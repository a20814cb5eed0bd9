import { click, fill, mockApi, refuse, region, school, screen, textsOf } from '@chalkpost/web-testing';
import { visitShell } from './app.test-kit';

it('greets the teacher, with no remote at all', async () => {
  await visitShell('/');
  expect(screen.getByRole('main')).toHaveTextContent('Welcome, Hannah Whitfield');
  expect(region('Recent Activity')).toHaveTextContent('Amara Okafor • The dagger speech');
});

it.each([
  ['/', '/activity', 'Failed to fetch system activities', 'No recent activity'],
  ['/activity', '/activity', 'Failed to fetch system activities', 'No recent activity found'],
  ['/support', '/status', 'The status could not be checked', /operational/i],
  ['/preferences', '/preferences', 'Your preferences could not be loaded', 'Email Notifications'],
] as [string, '/activity' | '/status' | '/preferences', string, string][])(
  'names a failure on %s, and recovers',
  async (page, route, failure, recovered) => {
    school.activity = [];
    mockApi.use(refuse('get', route, 429, 'Too fast', { once: true }));
    await visitShell(page);
    expect(screen.getByRole('alert')).toHaveTextContent(failure);
    await click('Try Again');
    expect(screen.getByText(recovered)).toBeVisible();
  },
);

it('names a failure to save the profile', async () => {
  mockApi.use(refuse('patch', '/profile', 429, 'Too fast'));
  await visitShell('/profile');
  await fill({ 'Full Name': 'Hannah Reid' });
  await click('Save Changes');
  expect(textsOf('alert')).toEqual(['Too fast']);
});
