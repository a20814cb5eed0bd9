import { isDiskFull } from '@chalkpost/runtime';

/** Continuation lines start with a tab, so stored text that is quoted in the log cannot match this. */
const FATAL_LINE = /^\d{4}-[^[]+\[\d+\] (?:PANIC|FATAL): +(.*)/;
const NO_ROOM = /No space left on device|Quota exceeded/i;
/** Emscripten's numbers for ENOSPC and EDQUOT. */
const NO_ROOM_NUMBERS = [51, 19];

/** Returns an error if this line of Postgres's log reports a PANIC or FATAL. */
export function fatalErrorIn(line: string): Error | undefined {
  const reason = FATAL_LINE.exec(line)?.[1];
  if (reason === undefined) return undefined;
  return NO_ROOM.test(reason) ? noRoom(reason) : new Error(reason);
}

/** PGlite's file system throws bare numbers. */
export function fromFileSystem(error: unknown): unknown {
  const { errno = 0 } = error as { errno?: number };
  return NO_ROOM_NUMBERS.includes(errno) ? noRoom('No space left on device') : error;
}

/**
 * Postgres has aborted, as it must when it cannot write its write-ahead log, and only crash recovery makes it
 * safe again. PGlite would swallow the error and spin without yielding to the event loop, so the process
 * exits at once. Everything that was committed is on disk.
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
