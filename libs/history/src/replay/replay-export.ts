import { readMoment, type DomainEvent, type Recorded } from '@chalkpost/domain';
import { upcast, upcasters } from '@chalkpost/event-store';
import { ExportReader, type ExportFile } from '../checking/export-reader';
import type { Seal } from '../export/lines';
import { Replay, type ReplayedState } from './replay';

/** The state that a verified export gives at a time in the teacher's zone, or when it was made, if that is earlier. */
export async function replayExport(file: ExportFile, seal: Seal, time?: string): Promise<ReplayedState> {
  const replay = new Replay(
    readMoment(time ?? seal.occurredAt, seal.timeZone, '--at'),
    Date.parse(seal.occurredAt),
  );
  for await (const line of ExportReader.read(file)) {
    const event = { ...line, ...upcast(upcasters, line, line.version) };
    replay.take(event as Recorded<DomainEvent> & { stream: string });
  }
  return replay.state();
}
