import { AsyncLocalStorage } from 'node:async_hooks';
import { pino, type Logger } from 'pino';

const correlation = new AsyncLocalStorage<string>();

/** JSON lines on standard error. Log ids and never text: logs outlive an erasure. */
export const log: Logger = pino(
  {
    base: undefined,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    mixin: () => ({ correlationId: correlation.getStore() }),
    serializers: { err: describeError },
  },
  process.stderr,
);

/** Adds the correlation id to every line that is logged during `work`. */
export function withCorrelation<Result>(correlationId: string, work: () => Result): Result {
  return correlation.run(correlationId, work);
}

/** Database and mail errors carry their rows and addresses in other fields, which stay out. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name, message, stack, cause, code } = error as NodeJS.ErrnoException;
  return { name, code, message, stack, cause: cause === undefined ? undefined : describeError(cause) };
}
