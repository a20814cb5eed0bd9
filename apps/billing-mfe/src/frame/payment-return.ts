import { api, statusOf } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { useOverlay } from '@chalkpost/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';

const noticeDelay = 2000;

/** Checkout comes back with `session_id`. Anyone can type one, so it counts as a success only once the server confirms it. */
export function PaymentReturn(): null {
  const { notify } = useShell();
  const client = useQueryClient();
  const { values, close } = useOverlay('session_id');

  const asking = useRef<string>(null);

  const { mutate } = useMutation({
    mutationFn: (sessionId: string) =>
      Promise.all([
        api.POST('/billing/confirm', { body: { sessionId } }),
        new Promise((resolve) => setTimeout(resolve, noticeDelay)),
      ]),
    onSuccess: () => {
      notify({
        tone: 'success',
        title: 'Payment Successful!',
        message: 'Your subscription has been activated.',
      });
      void client.invalidateQueries();
      close();
    },
    onError: (error) => {
      const status = statusOf(error);
      const message = status === 404 ? 'Your account has no such checkout.' : error.message;
      notify({ tone: 'error', title: 'Payment Not Confirmed', message });
      // After any other failure the parameter stays, so that a reload asks again.
      if (status === 400 || status === 404 || status === 409) close();
    },
    onSettled: () => void (asking.current = null),
  });

  const sessionId = values.session_id;
  useEffect(() => {
    if (!sessionId || asking.current === sessionId) return;
    asking.current = sessionId;
    mutate(sessionId);
  }, [sessionId, mutate]);
  return null;
}
