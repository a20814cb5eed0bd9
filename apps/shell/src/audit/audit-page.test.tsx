import { choose, fromNow, http, mockApi, problem, requests, screen, textsOf } from '@chalkpost/web-testing';
import { visitShell } from '../app.test-kit';

it('shows the history by the token alone, with no way into the rest', async () => {
  const auditorLink = { id: 'link', name: 'County inspector', expiresAt: fromNow(7) };
  mockApi.use(http.get('/history/access', ({ response }) => response(200).json({ auditorLink })));
  await visitShell('/audit#audit_secret');
  await screen.findByRole('heading', { name: 'History of Hannah Whitfield' });
  expect(screen.getByRole('main')).toHaveTextContent(
    'Read-only access for County inspector until 8 Mar 2027',
  );
  expect(textsOf('tab')).toEqual(['Events', 'Replay', 'Export']);
  expect(textsOf('link')).toEqual([]);

  await choose('tab', 'Replay');
  expect(location.hash).toBe('#audit_secret');
  expect(new Set(requests.map(({ headers }) => headers.authorization))).toEqual(
    new Set(['Bearer audit_secret']),
  );
});

it.each([
  ['auditor-link-expired', 'This link has expired'],
  ['auditor-link-suspended', 'This link is paused'],
  ['auditor-link-revoked', 'This link has been revoked'],
  ['signed-out', 'This link is not valid'],
])('explains %s', async (code, words) => {
  mockApi.use(http.untyped.get('*/api/v1/history*', () => problem(401, 'Refused', { code })));
  await visitShell('/audit#audit_secret');
  expect(await screen.findByRole('alert')).toHaveTextContent(words);
});

it('asks nothing for a link with no token', async () => {
  await visitShell('/audit');
  expect(screen.getByRole('alert')).toHaveTextContent('This link is not valid');
  expect(requests).toEqual([]);
});
