import { createRequire } from 'node:module';
import type * as Grpc from '@grpc/grpc-js';
import type * as Gossip from '@eventstore/db-client/generated/gossip_pb';
import type * as Features from '@eventstore/db-client/generated/serverfeatures_pb';
import type * as Shared from '@eventstore/db-client/generated/shared_pb';
import type * as Streams from '@eventstore/db-client/generated/streams_pb';

// The generated modules build their exports at run time, where `import` cannot see them.
const load = createRequire(import.meta.url);
const generated = (name: string): unknown => load(`@eventstore/db-client/generated/${name}.js`);

export const grpc = load('@grpc/grpc-js') as typeof Grpc;
export const gossip = generated('gossip_pb') as typeof Gossip;
export const features = generated('serverfeatures_pb') as typeof Features;
export const shared = generated('shared_pb') as typeof Shared;
export const streams = generated('streams_pb') as typeof Streams;

export function service(name: 'Streams' | 'Gossip' | 'ServerFeatures'): Grpc.ServiceDefinition {
  const module = generated(`${name.toLowerCase()}_grpc_pb`) as Record<string, Grpc.ServiceDefinition>;
  return module[`${name}Service`] as Grpc.ServiceDefinition;
}

/** The server names its own errors in trailers, beside the gRPC status. */
export function failure(
  code: Grpc.status,
  details: string,
  trailers: Record<string, string> = {},
): Grpc.ServiceError {
  const metadata = new grpc.Metadata();
  for (const [key, value] of Object.entries(trailers)) metadata.set(key, value);
  return Object.assign(new Error(details), { code, details, metadata });
}

export function streamNameOf(identifier: Shared.StreamIdentifier | undefined): string {
  return Buffer.from(identifier?.getStreamName_asU8() ?? []).toString();
}

export function toIdentifier(stream: string): Shared.StreamIdentifier {
  return new shared.StreamIdentifier().setStreamName(new Uint8Array(Buffer.from(stream)));
}
