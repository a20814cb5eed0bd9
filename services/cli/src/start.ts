import { commandApi } from '@chalkpost/command-api';
import { contexts } from '@chalkpost/contexts';
import type { Service } from '@chalkpost/host';
import { notifier } from '@chalkpost/notifier';
import { projector } from '@chalkpost/projector';
import { dailyBackups } from './backup/daily-backups';
import { controlSocket } from './control/control-server';
import { upgradeBackup } from './upgrading/backup-before-upgrade';

/** The only place that puts services together: the one that is named, or else all of them. */
export function servicesToStart(name?: string, webRoot?: string): Service[] {
  const all = [commandApi(webRoot), projector, notifier(contexts)];
  return name
    ? all.filter((service) => service.name === name)
    : [...all, controlSocket, dailyBackups, upgradeBackup];
}
