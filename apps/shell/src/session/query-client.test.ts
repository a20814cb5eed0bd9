import { ApiError } from '@chalkpost/api-client';
import { invalidateRemotes, queryClientOf, shellQueryClient } from './query-client';

const clients = [shellQueryClient, queryClientOf({}), queryClientOf({})];
const stale = () => clients.map((client) => client.getQueryState(['session']).isInvalidated);

beforeEach(() => clients.forEach((client, at) => client.setQueryData(['session'], at)));
afterAll(() => clients.forEach((client) => client.clear()));

it('keeps apart what releases store under one key', () => {
  expect(clients.map((client) => client.getQueryData(['session']))).toEqual([0, 1, 2]);
});

it('refreshes every app after a command, and one app for a key', async () => {
  await clients[1].invalidateQueries({ queryKey: ['session'] });
  expect(stale()).toEqual([false, true, false]);
  await invalidateRemotes();
  expect(stale()).toEqual([false, true, true]);
  await clients[2].invalidateQueries();
  expect(stale()).toEqual([true, true, true]);
});

it('ends the session when a remote is answered 401', async () => {
  const queryFn = () => Promise.reject(new ApiError(401, {}));
  await clients[1].prefetchQuery({ queryKey: ['/people'], queryFn });
  expect(shellQueryClient.getQueryData(['session'])).toBeNull();
});
