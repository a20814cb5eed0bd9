import { setMaxListeners } from 'node:events';
import type { EventStoreDBClient } from '@eventstore/db-client';
import { toConnectionString, type Address } from './address';

export type ClientClass = typeof EventStoreDBClient;

/** Protected members of the client. Its factory cannot make a subclass, so they are set on the instance. */
interface Protected {
  supports: () => Promise<boolean>;
  handleError: () => Promise<void>;
  getChannel: () => Promise<Channel>;
}

interface Channel {
  close(): void;
  getConnectivityState(tryToConnect: boolean): number;
  watchConnectivityState(from: number, deadline: number, onChange: () => void): void;
}

/** Of gRPC's states of a channel. */
const READY = 2;
const SHUTDOWN = 4;

/** Discovery is retried by `Connection`, under its deadline. The time-out is in seconds. */
const DEFAULTS = ['maxDiscoverAttempts=1', 'discoveryInterval=1', 'gossipTimeout=1'];

let linksMade = 0;

/** One client on one channel. It is never repaired: after a fault it is retired, and another is made. */
export class Link {
  readonly client: EventStoreDBClient;
  private readonly retirement = new AbortController();
  readonly retired = this.retirement.signal;
  private channel?: ReturnType<Protected['getChannel']>;

  /** `onDrop` is called when the socket closes. The channel then opens another by itself, and no call need fail. */
  constructor(Client: ClientClass, address: Address, onDrop: () => void) {
    // grpc-js shares a socket, and its back-off of up to two minutes, among all the channels of a process
    // whose options are equal. A few milliseconds' difference gives this link a socket of its own.
    const keepAliveTimeout = 10_000 + (linksMade++ % 1000);
    const fixed = [
      'nodePreference=leader',
      'throwOnAppendFailure=true',
      `keepAliveTimeout=${keepAliveTimeout}`,
    ];
    this.client = Client.connectionString(toConnectionString(address, DEFAULTS, fixed));
    setMaxListeners(0, this.retired);

    const client = this.client as unknown as Protected;
    // Selects the plain append. The batch append has no deadline, and shares its state among all clients.
    client.supports = () => Promise.resolve(false);
    // The client's own reconnection closes the channel under calls that are about to start, and
    // awaits discovery with nobody to catch its failure. Both end in unhandled rejections.
    client.handleError = () => Promise.resolve();
    const { getChannel } = client;
    client.getChannel = () => (this.channel ??= getChannel().then((channel) => this.watch(channel, onDrop)));
  }

  /** Calls that have reached the server are left to finish. */
  retire(): void {
    if (this.retired.aborted) return;
    this.retirement.abort();
    // One turn of the event loop later, every call that was waiting for the channel has started.
    this.channel?.then(
      (channel) => setImmediate(() => channel.close()),
      () => undefined,
    );
  }

  private watch(channel: Channel, onDrop: () => void): Channel {
    const state = channel.getConnectivityState(false);
    if (state === SHUTDOWN) return channel;
    channel.watchConnectivityState(state, Infinity, () => {
      if (this.retired.aborted) return;
      if (state === READY) onDrop();
      this.watch(channel, onDrop);
    });
    return channel;
  }
}
