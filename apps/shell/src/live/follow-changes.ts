import type { QueryClient } from '@tanstack/react-query';
import { profileKey } from '../session/profile-query';
import { invalidateRemotes } from '../session/query-client';
import { coalesced } from './coalesced';

const reconnectDelay = 2000;
const minute = 60_000;

/** Refreshes what is on screen whenever the server says that something changed. Returns how to stop. */
export function followChanges(client: QueryClient, onConnection: (connected: boolean) => void): () => void {
  let source: EventSource | undefined;
  let connectedBefore = false;
  let failures = 0;
  let reconnecting: ReturnType<typeof setTimeout> | undefined;

  // Nearly every screen joins people, homework and instances, and only what is shown is fetched again,
  // so it is not worth a remote's trouble to declare which topics each of its queries depends on.
  const refreshPage = coalesced(() =>
    Promise.all([
      client.invalidateQueries({ predicate: (query) => query.queryKey[0] !== profileKey[0] }),
      invalidateRemotes(),
    ]),
  );
  const refreshProfile = coalesced(() => client.invalidateQueries({ queryKey: profileKey }));

  function connect() {
    disconnect();
    // A browser has six connections to a server for all its tabs, so a hidden tab gives its own up.
    if (document.hidden) return;

    source = new EventSource('/api/v1/live');
    source.addEventListener('ready', () => {
      failures = 0;
      onConnection(true);
      refreshPage();
      if (connectedBefore) refreshProfile();
      connectedBefore = true;
    });
    source.addEventListener('change', (event: MessageEvent<string>) => {
      const { topics } = JSON.parse(event.data) as { topics: string[] };
      if (topics.includes('account')) refreshProfile();
      refreshPage();
    });
    source.addEventListener('error', () => {
      // The browser gives up for good on a refusal, which may also mean that the session has ended.
      if (source?.readyState === EventSource.CLOSED) refreshProfile();
      // The server ends each stream after a while, so one failure is expected.
      if (++failures > 1) onConnection(false);
      disconnect();
      reconnecting = setTimeout(connect, reconnectDelay);
    });
  }

  function disconnect() {
    clearTimeout(reconnecting);
    source?.close();
  }

  connect();
  document.addEventListener('visibilitychange', connect);
  addEventListener('online', connect);
  // Work becomes due and overdue by the clock alone, and no event reports that.
  const clock = setInterval(() => document.hidden || refreshPage(), minute);
  return () => {
    clearInterval(clock);
    removeEventListener('online', connect);
    document.removeEventListener('visibilitychange', connect);
    disconnect();
  };
}
