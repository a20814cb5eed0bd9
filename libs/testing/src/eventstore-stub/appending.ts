import { setTimeout } from 'node:timers/promises';
import type { AppendReq, AppendResp } from '@eventstore/db-client/generated/streams_pb';
import type { StubHooks } from './hooks';
import { failure, grpc, shared, streamNameOf, streams } from './protocol';
import { sizeOf, type Expected, type Proposed, type Recorded, type StubLog } from './stub-log';

const MAX_APPEND_SIZE = 1024 * 1024;
const COMMIT_TIMEOUT = 2_000;

/** Answers undefined if the client is to hear nothing. */
export async function append(
  log: StubLog,
  hooks: StubHooks,
  [header, ...messages]: AppendReq[],
): Promise<AppendResp | undefined> {
  const options = header?.getOptions();
  if (!options) throw failure(grpc.status.UNKNOWN, 'An append must begin with its options');
  const stream = streamNameOf(options.getStreamIdentifier());
  const expected = expectedOf(options);
  const events = messages.map(toProposed);
  if (events.reduce((sum, event) => sum + sizeOf(event), 0) > MAX_APPEND_SIZE)
    throw failure(grpc.status.INVALID_ARGUMENT, 'The append is too large', {
      exception: 'maximum-append-size-exceeded',
      'maximum-append-size': String(MAX_APPEND_SIZE),
    });

  const seen = { stream, expected, ids: events.map(({ id }) => id) };
  await hooks.beforeCommit?.(seen);
  const before = log.all.length;
  const last = log.append(stream, expected, events);
  const indexed = last && log.whenIndexed(last);
  if (indexed) {
    // The server's IdempotentNotReady: it drops a repeat of what it has not indexed, and so that request times out.
    const isRepeat = log.all.length === before;
    const timedOut = setTimeout(COMMIT_TIMEOUT, true, { ref: false });
    if (await (isRepeat ? timedOut : Promise.race([indexed, timedOut])))
      throw failure(grpc.status.ABORTED, 'The commit timed out');
  }
  const mishap = hooks.afterCommit?.(seen);

  if (mishap === 'silence') return undefined;
  if (mishap === 'broken-connection') throw failure(grpc.status.UNAVAILABLE, 'Connection dropped');
  if (mishap === 'commit-timeout') throw failure(grpc.status.ABORTED, 'The commit timed out');
  if (!last || mishap === 'conflict') return conflict(log.stream(stream).length - 1, expected);
  return success(last, mishap !== 'no-position');
}

function expectedOf(options: AppendReq.Options): Expected {
  if (options.hasRevision()) return Number(options.getRevision());
  if (options.hasNoStream()) return -1;
  if (options.hasAny()) return 'any';
  throw failure(grpc.status.UNIMPLEMENTED, 'The stub does not know this kind of expected revision');
}

function toProposed(request: AppendReq): Proposed {
  const message = request.getProposedMessage();
  const type = message?.getMetadataMap().get('type');
  const contentType = message?.getMetadataMap().get('content-type');
  const id = message?.getId()?.getString();
  if (!message || !type || !contentType || !id)
    throw failure(grpc.status.INVALID_ARGUMENT, 'An event needs an id, a type and a content type');
  return { id, type, contentType, data: message.getData_asU8(), metadata: message.getCustomMetadata_asU8() };
}

function success({ revision, position }: Recorded, withPosition: boolean): AppendResp {
  const { AppendResp } = streams;
  const result = new AppendResp.Success().setCurrentRevision(String(revision));
  const at = new AppendResp.Position()
    .setCommitPosition(String(position))
    .setPreparePosition(String(position));
  return new AppendResp().setSuccess(
    withPosition ? result.setPosition(at) : result.setNoPosition(new shared.Empty()),
  );
}

/** A conflict is an ordinary answer, and no gRPC error. */
function conflict(current: number, expected: Expected): AppendResp {
  const result = new streams.AppendResp.WrongExpectedVersion();
  if (current < 0) result.setCurrentNoStream(new shared.Empty());
  else result.setCurrentRevision(String(current));
  if (expected === 'any') result.setExpectedAny(new shared.Empty());
  else if (expected < 0) result.setExpectedNoStream(new shared.Empty());
  else result.setExpectedRevision(String(expected));
  return new streams.AppendResp().setWrongExpectedVersion(result);
}
