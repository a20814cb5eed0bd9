import { statusOf } from '@chalkpost/api-client';
import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { profileKey } from './profile-query';

type Invalidation = Parameters<QueryClient['invalidateQueries']>;

/** Each running release has a cache of its own, so their query keys cannot collide. */
class ReleaseQueryClient extends QueryClient {
  constructor() {
    super({
      queryCache: new QueryCache({ onError }),
      mutationCache: new MutationCache({ onError }),
      // By default a request made offline waits in silence; the teacher should hear that it failed.
      defaultOptions: {
        queries: { networkMode: 'always', refetchOnReconnect: true, retry: isWorthRetrying },
        mutations: { networkMode: 'always' },
      },
    });
  }

  /** With no filter it reaches every app, since a command of one changes what the others show. */
  override async invalidateQueries(...[filters, options]: Invalidation): Promise<void> {
    if (filters) return super.invalidateQueries(filters, options);
    await Promise.all(
      [shellQueryClient, ...clients.values()].map((client) => client.invalidateQueries({}, options)),
    );
  }
}

export function createQueryClient(): QueryClient {
  return new ReleaseQueryClient();
}

export const shellQueryClient = createQueryClient();
const clients = new Map<object, QueryClient>();

export function queryClientOf(release: object): QueryClient {
  const client = clients.get(release) ?? createQueryClient();
  clients.set(release, client);
  return client;
}

export function invalidateRemotes(): Promise<unknown> {
  return Promise.all([...clients.values()].map((client) => client.invalidateQueries({})));
}

function onError(error: Error) {
  if (statusOf(error) === 401) shellQueryClient.setQueryData(profileKey, null);
}

function isWorthRetrying(failures: number, error: Error) {
  const status = statusOf(error);
  return failures < 2 && (status === undefined || status >= 500);
}
