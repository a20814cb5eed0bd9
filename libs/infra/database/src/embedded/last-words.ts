import { isDiskFull } from '@chalkpost/runtime';

/** A line that goes on from the one before starts with a tab, so no stored text can pass for one of these. */
const LAST_WORDS = /^\d{4}-[^[]+\[\d+\] (?:PANIC|FATAL): +(.*)/;
const NO_ROOM = /No space left on device|Quota exceeded/i;
/** Emscripten's numbers for ENOSPC and EDQUOT. */
const NO_ROOM_NUMBERS = [51, 19];

/** The error, if this line of Postgres's log says that it cannot go on. */
export function lastWordsIn(line: string): Error | undefined {
  const words = LAST_WORDS.exec(line)?.[1];
  if (words === undefined) return undefined;
  return NO_ROOM.test(words) ? noRoom(words) : new Error(words);
}

/** PGlite's file system throws bare numbers. */
export function fromFileSystem(error: unknown): unknown {
  const { errno = 0 } = error as { errno?: number };
  return NO_ROOM_NUMBERS.includes(errno) ? noRoom('No space left on device') : error;
}

/**
 * Postgres has given up, as it must when its write-ahead log cannot be written, and only crash recovery
 * makes it safe again. PGlite would swallow that and call into it for ever, without a turn of the event
 * loop, so the process ends here and now. All that was committed is on the disk.
 */
export function endProcess(error: Error): never {
  const advice = isDiskFull(error)
    ? 'The disk that holds DATA_DIR is full. Make room, and start again.'
    : 'Start again, and it will recover.';
  console.error(
    `Chalkpost has stopped, because its embedded database cannot go on: ${error.message}\n${advice}`,
  );
  process.exit(1);
}

function noRoom(message: string): Error {
  return Object.assign(new Error(message), { code: 'ENOSPC' });
}
