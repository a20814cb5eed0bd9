import { readMoment, type Recorded } from '@chalkpost/rules';
import type { Seal } from '../export/lines';
import { allEvents, type DomainEvent } from '../history/all-events';
import { ExportReader, type ExportFile } from '../verifying/export-reader';
import { Replay } from './replay';
import type { ReplayedState } from './views';

/** The state of a verified export at a time in the teacher's zone, or when it was made, if that is earlier. */
export async function replayExport(file: ExportFile, seal: Seal, time?: string): Promise<ReplayedState> {
  const replay = new Replay(
    readMoment(time ?? seal.occurredAt, seal.timeZone, '--at'),
    Date.parse(seal.occurredAt),
  );
  for await (const line of ExportReader.read(file)) {
    const event = { ...line, ...allEvents.upcast(line, line.version) };
    replay.take(event as Recorded<DomainEvent> & { stream: string });
  }
  return replay.state();
}
