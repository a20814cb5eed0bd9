import { isFullPage, PAGE_BYTES, parseStreamName, streamName } from '@chalkpost/event-store';
import { assignmentStream } from '@chalkpost/homework';
import type { Paging } from '@chalkpost/projections';
import { rosterStream } from '@chalkpost/roster';
import type { Access } from '@chalkpost/rules';
import type { DomainEvent } from '../history/all-events';
import { findAnnotationStreams } from '../history/annotation-queries';
import type { Sources } from '../history/events';
import { listPlaces } from '../history/history-queries';
import { withoutTokens } from '../history/without-tokens';
import { Replay } from './replay';
import type { ReplayedState } from './views';

const PAGE = 500;

/** All people and groups, and a page of homework. Only that page's streams are read, however long the history is. */
export async function replayLog(
  sources: Sources,
  access: Access,
  { at, now, ...paging }: Paging & { at: number; now: number },
): Promise<ReplayedState & { nextCursor: string | null }> {
  const beginnings = { types: ['AssignmentCreated', 'InstanceCreated'], to: Math.min(at, now), ...paging };
  const { items, nextCursor } = await listPlaces(sources.db, access, beginnings, 'desc');
  const replay = new Replay(at, now);
  const streams = new Set([
    streamName(rosterStream, access.workspace),
    ...items.map(({ stream }) => stream).reverse(),
  ]);
  for (const stream of streams) await fold(sources, replay, stream);
  const ids = items.map(({ stream }) => parseStreamName(stream).id);
  for (const stream of await findAnnotationStreams(sources.db, access, ids))
    await fold(sources, replay, stream);
  const assignments = replay.reusableAssignments();
  for (const stream of new Set(replay.unsentAssignmentIds.map((id) => streamName(assignmentStream, id))))
    if (!streams.has(stream)) await fold(sources, replay, stream);
  return withoutTokens({ ...replay.state(), assignments, nextCursor });
}

async function fold({ log, codec }: Sources, replay: Replay, stream: string): Promise<void> {
  for (let revision = 0; ;) {
    const stored = await log.readStream(stream, revision, PAGE, PAGE_BYTES);
    revision += stored.length;
    const allCount = (await codec.open<DomainEvent>(stored)).every((event) => replay.take(event));
    if (!allCount || !isFullPage(stored, PAGE, PAGE_BYTES)) return;
  }
}
