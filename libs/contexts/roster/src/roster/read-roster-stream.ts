import { Streams } from '@chalkpost/event-store';
import type { Roster } from './roster-state.rules';
import { rosterStream } from './roster.rules';

export function rosterOf(streams: Streams, teacher: string): Promise<Roster> {
  return streams.read(rosterStream, teacher, teacher);
}
