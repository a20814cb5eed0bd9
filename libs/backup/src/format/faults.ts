export function notABackup(): Error {
  return new Error('This file is not a Chalkpost backup.');
}

export function cutOff(): Error {
  return new Error('This backup is cut off: its end is missing. Copy it again, or use another.');
}

export function damaged(offset: number): Error {
  return new Error(`This backup is damaged, at or after byte ${offset}. Copy it again, or use another.`);
}

export function fromNewerRelease(what: string): Error {
  return new Error(`This backup was made by a newer Chalkpost (${what}). Upgrade this one.`);
}
