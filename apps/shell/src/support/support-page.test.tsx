import { http, mockApi, region, school, screen, textsOf } from '@chalkpost/web-testing';
import { visitShell } from '../app.test-kit';

it('makes up no address, and names the account', async () => {
  await visitShell('/support');
  expect(region('Contact Support')).toHaveTextContent('ask whoever runs this');
  expect(textsOf('link', screen.getByRole('main'))).toEqual([]);
  expect(textsOf('definition')).toEqual(['hannah...', 'hannah@example.org']);
});

it('puts the account and its plan in the subject of a mail to support', async () => {
  school.installation.supportEmail = 'help@school.example';
  await visitShell('/support');
  expect(screen.getByRole('link', { name: 'help@school.example' })).toHaveAttribute(
    'href',
    'mailto:help@school.example?subject=Chalkpost%20support%20(hannah%2C%20Pro%20plan)',
  );
});

it('names the part that is in trouble', async () => {
  const parts = [{ name: 'mail' as const, trouble: 'The mail server refuses.' }];
  mockApi.use(http.get('/status', ({ response }) => response(200).json({ operational: false, parts })));
  await visitShell('/support');
  expect(region('System Status')).toHaveTextContent(/Partly working.*Email.*The mail server refuses/);
});
