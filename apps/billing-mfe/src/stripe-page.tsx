import { useCommand, type CommandHeaders } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { Alert, FailureAlert } from '@chalkpost/ui';
import { useRef, useState, type ReactNode } from 'react';

export interface StripePage<Input> {
  /** Call it within the click. */
  open: (input: Input) => void;
  isPending: boolean;
  error: Error | null;
  /** The URL of the page, if the browser refused to open a tab for it. */
  blockedUrl?: string;
}

/**
 * Opens a page that Stripe hosts in a new tab. A browser only allows that during the click, so the tab opens
 * blank, and gets its URL when the server has responded.
 */
export function useStripePage<Input = void>(
  ask: (input: Input, headers: CommandHeaders) => Promise<{ url: string }>,
  failure: (error: Error) => string,
): StripePage<Input> {
  const { notify } = useShell();
  const tab = useRef<Window>(null);
  const [blockedUrl, setBlockedUrl] = useState<string>();

  const { run, isPending, error } = useCommand(ask, {
    repeatable: true,
    onSuccess: ({ url }) => {
      if (tab.current && !tab.current.closed) tab.current.location.replace(url);
      else setBlockedUrl(url);
    },
    onError: (cause) => {
      tab.current?.close();
      notify({ tone: 'error', message: failure(cause) });
    },
  });

  function open(input: Input) {
    setBlockedUrl(undefined);
    tab.current = window.open();
    if (tab.current) tab.current.opener = null;
    run(input);
  }

  return { open, isPending, error, blockedUrl };
}

export function StripePageNote({ page, name }: { page: StripePage<never>; name: string }): ReactNode {
  if (!page.blockedUrl) return <FailureAlert error={page.error} />;
  return (
    <Alert tone="info">
      Your browser did not open a new tab.{' '}
      <a href={page.blockedUrl} target="_blank" rel="noreferrer">
        Open {name}
      </a>
    </Alert>
  );
}
