import { Settings, type Environment } from '@chalkpost/config';

/** An allow-list, so that no setting, present or future, can lead the demo to real data or to a mail server. */
const HARMLESS = ['PORT', 'HOST', 'LOG_LEVEL', 'REMOTES_FILE'];

export function demoSettings(operators: Environment, folder: string): Settings {
  const kept = Object.entries(operators).filter(([name, value]) => HARMLESS.includes(name) && value?.trim());
  return new Settings({
    LOG_LEVEL: 'warn',
    ...Object.fromEntries(kept),
    DATA_DIR: folder,
    DAILY_BACKUPS: '0',
    MAIL_FROM: 'homework@chalkpost.example',
    // The password is too random to guess, and the data is made up.
    RATE_LIMITS: 'off',
  });
}
