import { randomUUID } from 'node:crypto';
import type { ReadReq, ReadResp } from '@eventstore/db-client/generated/streams_pb';
import type { ServerWritableStream } from '@grpc/grpc-js';
import type { StubHooks } from './hooks';
import { failure, grpc, shared, streamNameOf, streams, toIdentifier } from './protocol';
import type { Recorded, StubLog } from './stub-log';

export type ReadCall = ServerWritableStream<ReadReq, ReadResp>;

export async function read(
  log: StubLog,
  hooks: StubHooks,
  call: ReadCall,
  options: ReadReq.Options,
): Promise<void> {
  const count = Number(options.getCount());
  const backwards = options.getReadDirection() === streams.ReadReq.Options.ReadDirection.BACKWARDS;
  const one = options.getStream();
  let events: Recorded[];

  if (one) {
    if (backwards || one.hasEnd())
      throw failure(grpc.status.UNIMPLEMENTED, 'The stub reads streams forwards');
    const name = streamNameOf(one.getStreamIdentifier());
    const stream = log.indexed(log.stream(name));
    if (stream.length === 0) call.write(notFound(name));
    const from = Number(one.getRevision());
    events = stream.slice(from, from + count);
  } else {
    // A position is where its record begins: a forward read includes that record, and a backward one does not.
    const from = startOf(log, options, 0);
    const all = log.indexed(log.all);
    const end = Math.min(from, all.length);
    events = backwards ? all.slice(Math.max(0, end - count), end).reverse() : all.slice(from, from + count);
  }

  for (const event of events) {
    await hooks.beforeSending?.(event);
    if (call.cancelled) return;
    if (!call.write(toResponse(event))) await drained(call);
  }
  call.end();
}

/** To `$all`, from just after a position. Answers with the function that stops it. */
export function subscribe(log: StubLog, call: ReadCall, options: ReadReq.Options): () => void {
  if (!options.hasAll()) throw failure(grpc.status.UNIMPLEMENTED, 'The stub subscribes only to $all');
  const { ReadResp } = streams;
  const types = new RegExp(options.getFilter()?.getEventType()?.getRegex() ?? '');
  let next = startOf(log, options, 1);

  const send = (): void => {
    const all = log.indexed(log.all);
    for (const event of all.slice(next)) if (types.test(event.type)) call.write(toResponse(event));
    next = all.length;
  };
  call.write(
    new ReadResp().setConfirmation(new ReadResp.SubscriptionConfirmation().setSubscriptionId(randomUUID())),
  );
  send();
  if (options.hasFilter()) call.write(checkpoint(String(log.all.at(-1)?.position)));
  call.write(new ReadResp().setCaughtUp(new ReadResp.CaughtUp()));
  log.watchers.add(send);
  return () => log.watchers.delete(send);
}

function startOf(log: StubLog, options: ReadReq.Options, offset: number): number {
  const all = options.getAll();
  const position = all?.getPosition();
  if (!position) return all?.hasEnd() ? log.all.length : 0;
  const commit = Number(position.getCommitPosition());
  if (log.isInsideRecord(commit))
    throw failure(grpc.status.UNKNOWN, 'Trying to read from an invalid position.');
  return log.seek(commit + offset);
}

function drained(call: ReadCall): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      call.off('drain', done).off('cancelled', done);
      resolve();
    };
    call.on('drain', done).on('cancelled', done);
  });
}

/** It comes as a message, and the call then ends without an error. */
function notFound(stream: string): ReadResp {
  const { ReadResp } = streams;
  return new ReadResp().setStreamNotFound(
    new ReadResp.StreamNotFound().setStreamIdentifier(toIdentifier(stream)),
  );
}

function checkpoint(position: string): ReadResp {
  const { ReadResp } = streams;
  return new ReadResp().setCheckpoint(
    new ReadResp.Checkpoint().setCommitPosition(position).setPreparePosition(position),
  );
}

function toResponse(event: Recorded): ReadResp {
  const { ReadResp } = streams;
  const position = String(event.position);
  const recorded = new ReadResp.ReadEvent.RecordedEvent()
    .setId(new shared.UUID().setString(event.id))
    .setStreamIdentifier(toIdentifier(event.stream))
    .setStreamRevision(String(event.revision))
    .setCommitPosition(position)
    .setPreparePosition(position)
    .setData(event.data)
    .setCustomMetadata(event.metadata);
  recorded
    .getMetadataMap()
    .set('type', event.type)
    .set('content-type', event.contentType)
    .set('created', '0');
  return new ReadResp().setEvent(new ReadResp.ReadEvent().setEvent(recorded).setCommitPosition(position));
}
