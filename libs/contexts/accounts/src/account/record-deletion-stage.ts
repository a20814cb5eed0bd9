import { Streams, type Origin, type Position } from '@chalkpost/event-store';
import { deletionStream, reachStage, type DeletionStage } from './deletion.rules';

export async function recordDeletionStage(
  streams: Streams,
  stage: DeletionStage,
  origin: Origin,
): Promise<Position> {
  const { position } = await streams.execute(deletionStream, origin.workspace, origin, (reached) =>
    reachStage(reached, stage),
  );
  return position;
}
