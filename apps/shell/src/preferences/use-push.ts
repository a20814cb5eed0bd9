import { answer, api } from '@chalkpost/api-client';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { dropBrowserSubscription, isBrowserSubscribed, subscribeBrowser } from './browser-subscription';

export interface Push {
  /** Whether both this browser and the server have the subscription. Undefined until that is known. */
  here: boolean | undefined;
  busy: boolean;
  error: Error | null;
  turnOn: (onDone?: () => void) => void;
  turnOff: () => void;
}

const queryKey = ['/push-subscription'];

export function usePush(): Push {
  const client = useQueryClient();
  const { data: status } = useQuery({ queryKey, queryFn: fetchStatus });
  const change = useMutation({
    mutationFn: async (on: boolean) => {
      if (!on) return api.DELETE('/push-subscription').then(dropBrowserSubscription);
      const { publicKey } = status ?? (await fetchStatus());
      await api.PUT('/push-subscription', { body: await subscribeBrowser(publicKey) });
    },
    onSettled: () => client.invalidateQueries({ queryKey }),
  });

  return {
    here: status?.here,
    busy: change.isPending,
    error: change.error,
    turnOn: (onSuccess) => change.mutate(true, { onSuccess }),
    turnOff: () => change.mutate(false),
  };
}

async function fetchStatus() {
  const { publicKey, subscribed } = await answer(api.GET('/push-subscription'));
  return { publicKey, here: subscribed && (await isBrowserSubscribed()) };
}
