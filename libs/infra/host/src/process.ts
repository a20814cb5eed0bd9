import { readEnvironment, Settings } from '@chalkpost/config';
import { CannotStart, isDiskFull, log } from '@chalkpost/runtime';
import { Contexts } from './context';
import { host, type Service } from './host';
import { describeFailure } from './parts';

/** A longer shutdown means that something is stuck. Ending the process loses nothing that was acknowledged. */
const LONGEST_STOP = 20_000;

/** The whole life of a process: starts the services, and stops them cleanly on SIGTERM or SIGINT. */
export async function serve(contexts: Contexts, services: Service[]): Promise<never> {
  // Node's own warnings would be the only lines in the log that are not JSON.
  process.removeAllListeners('warning').on('warning', (err) => log.warn({ err }, 'Node gave a warning'));
  // The log may be a file on a disk that fills up. Its lines are then lost, and the process carries on.
  process.stderr.on('error', () => undefined);
  const stopAsked = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
  try {
    const running = await host(contexts, services, new Settings(readEnvironment()));
    console.log(running.greeting);
    await stopAsked;
    setTimeout(() => {
      log.error('Stopping took too long');
      process.exit(1);
    }, LONGEST_STOP).unref();
    await running.stop();
    process.exit(0);
  } catch (error) {
    console.error(explain(error));
    process.exit(1);
  }
}

function explain(error: unknown): unknown {
  if (isDiskFull(error))
    return `Chalkpost cannot start.\nA disk is full: ${describeFailure(error)}\nMake room for the database and in DATA_DIR, and start again.`;
  return error instanceof CannotStart ? `Chalkpost cannot start.\n${error.message}` : error;
}
