import type { Streams } from '@chalkpost/event-store';
import type { OpenAccount } from './account-state.rules';
import { accountStream, openedAccount } from './account.rules';

/** The stream's id is the workspace's. */
export async function accountOf(streams: Streams, teacher: string): Promise<OpenAccount> {
  return openedAccount(await streams.read(accountStream, teacher, teacher));
}
