import type { DialogInputs, DialogName, Remote, SlotInputs, SlotName } from '@chalkpost/shell-contract';
import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { cleanup, render } from '@testing-library/react/pure';
import type { ReactNode } from 'react';
import { BrowserRouter } from 'react-router';
import { LiveStream } from './browser-gaps';
import { CrashBoundary } from './crash-boundary';
import { settled } from './settled';
import { searchWithDialog, StandInShell } from './stand-in-shell';

let shown: { app: ReactNode; client: QueryClient } | undefined;

/** Opens one of a remote's pages in a stand-in shell, and waits until it has settled. */
export function visit(remote: Remote, to: string): Promise<void> {
  return visitApp(<StandInShell remote={remote} />, to);
}

/** Shows a remote's widget, as another app's page at `to` would. */
export function visitSlot<Name extends SlotName>(
  remote: Remote,
  name: Name,
  input: SlotInputs[Name],
  to = '/',
): Promise<void> {
  return visitApp(<StandInShell remote={remote} slot={{ name, input }} />, to);
}

/** Opens a remote's dialog, as another app's page would. */
export function visitDialog<Name extends DialogName>(
  remote: Remote,
  name: Name,
  input: DialogInputs[Name],
): Promise<void> {
  cleanup();
  history.pushState(null, '', '/');
  return visitApp(<StandInShell remote={remote} elsewhere />, `/${searchWithDialog(name, input)}`);
}

/** For the shell itself, which brings its own query client and needs no stand-in. */
export function visitApp(app: ReactNode, to: string, client = impatientClient()): Promise<void> {
  leave();
  history.pushState(null, '', to);
  return show(app, client);
}

/** Keeps only what a browser would: the address, the history and the storage. */
export function reload(): Promise<void> {
  if (!shown) throw new Error('No page is open');
  leave();
  return show(shown.app, shown.client);
}

export function goBack(): Promise<void> {
  history.back();
  return settled();
}

/** Simulates a live update from the server, such as for a hand-in that the test has just put into the school. */
export function liveChange(topics: string[] = []): Promise<void> {
  const data = JSON.stringify({ topics });
  for (const stream of LiveStream.open) stream.dispatchEvent(new MessageEvent('change', { data }));
  if (LiveStream.open.size === 0) void shown?.client.invalidateQueries();
  return settled();
}

export function address(): string {
  return location.pathname + location.search;
}

function show(app: ReactNode, client: QueryClient) {
  client.clear();
  shown = { app, client };
  render(
    <QueryClientProvider client={client}>
      {/* A transition renders out of sight, so a test could not tell when it is over. */}
      <BrowserRouter useTransitions={false}>
        <CrashBoundary>{app}</CrashBoundary>
      </BrowserRouter>
    </QueryClientProvider>,
  );
  return settled();
}

/** A browser that leaves a page runs none of React's clean-ups, some of which remove what was stored. */
function leave() {
  const stored = Object.entries<string>(localStorage);
  cleanup();
  for (const [name, value] of stored) localStorage.setItem(name, value);
}

function impatientClient() {
  return new QueryClient({ defaultOptions: { queries: { retry: false } } });
}
