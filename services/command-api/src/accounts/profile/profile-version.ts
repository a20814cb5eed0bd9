import type { Profile } from '@chalkpost/accounts';
import { versionOf } from '../../http/versions';

export function profileVersion({ fullName, displayName, timeZone }: Profile): string {
  return versionOf(fullName, displayName, timeZone);
}
