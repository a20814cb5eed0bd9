import { accountStream, openedAccount, rosterStream, type OpenAccount, type Roster } from '@chalkpost/domain';
import type { Streams } from './streams';

// A teacher has one of each, and the stream's id is the teacher's own.

export async function accountOf(streams: Streams, teacher: string): Promise<OpenAccount> {
  return openedAccount(await streams.read(accountStream, teacher, teacher));
}

export function rosterOf(streams: Streams, teacher: string): Promise<Roster> {
  return streams.read(rosterStream, teacher, teacher);
}
