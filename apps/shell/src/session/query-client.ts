import { statusOf } from '@chalkpost/api-client';
import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { profileKey } from './profile-query';

export function createQueryClient(): QueryClient {
  const onError = (error: Error) => {
    if (statusOf(error) === 401) client.setQueryData(profileKey, null);
  };
  const client = new QueryClient({
    queryCache: new QueryCache({ onError }),
    mutationCache: new MutationCache({ onError }),
    // By default a request made offline waits in silence; the teacher should hear that it failed.
    defaultOptions: {
      queries: { networkMode: 'always', refetchOnReconnect: true, retry: isWorthRetrying },
      mutations: { networkMode: 'always' },
    },
  });
  return client;
}

function isWorthRetrying(failures: number, error: Error) {
  const status = statusOf(error);
  return failures < 2 && (status === undefined || status >= 500);
}
