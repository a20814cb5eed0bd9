export function notABackup(): Error {
  return new Error('This file is not a Chalkpost backup.');
}

/** Part of a backup is corrupt or missing. The other parts may be intact. */
export class BackupDamage extends Error {}

export function cutOff(): Error {
  return new BackupDamage('This backup is cut off: its end is missing. Copy it again, or use another.');
}

export function damaged(offset: number): Error {
  return new BackupDamage(
    `This backup is damaged, at or after byte ${offset}. Copy it again, or use another.`,
  );
}

export function ofDamagedData(faults: string[]): Error {
  return new BackupDamage(
    ['This backup is damaged, because what it was taken from was.', ...faults].join('\n'),
  );
}

export function fromNewerRelease(what: string): Error {
  return new Error(`This backup was made by a newer Chalkpost (${what}). Upgrade this one.`);
}
