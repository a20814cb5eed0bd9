import { images, startContainer } from './docker';
import { freePort } from './free-port';
import { whenAnswering } from './server-process';

export interface EventStoreServer {
  url: string;
  stop(): Promise<void>;
}

/** A real server, which may hold other tests' streams: the one at EVENTSTORE_URL, or else a container. */
export async function useEventStore(): Promise<EventStoreServer> {
  const url = process.env.EVENTSTORE_URL;
  return url ? { url, stop: () => Promise.resolve() } : startEventStoreContainer();
}

/** A real server with an empty log. It needs Docker. */
export async function startEventStoreContainer(): Promise<EventStoreServer> {
  const port = await freePort();
  const container = await startContainer({
    image: images.eventStore,
    port: { host: port, container: 2113 },
    environment: {
      KURRENTDB_INSECURE: 'true',
      KURRENTDB_CLUSTER_SIZE: '1',
      KURRENTDB_TELEMETRY_OPTOUT: 'true',
    },
  });
  const server = await whenAnswering('EventStoreDB', container, async () => {
    const { ok } = await fetch(`http://127.0.0.1:${port}/health/live`, { signal: AbortSignal.timeout(5000) });
    if (!ok) throw new Error('Not live yet');
  });
  return { url: `esdb://127.0.0.1:${port}?tls=false`, stop: () => server.stop() };
}
