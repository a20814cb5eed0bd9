import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { rm } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import { until } from './until';

/** A server's process, on this machine or in a container. */
export interface ServerProcess {
  /** Ends it and keeps its data. */
  halt(signal: NodeJS.Signals): Promise<void>;
  resume(): Promise<void>;
  /** The end of its output if it has ended, and undefined while it runs. */
  lastWords(): Promise<string | undefined>;
  /** Ends it and removes its data. */
  remove(): Promise<void>;
}

export interface RunningServer {
  /** Ends the server, runs `work`, and starts it again on the same port and data. */
  whileDown(work: () => Promise<void>): Promise<void>;
  stop(): Promise<void>;
}

const LONG_ENOUGH_TO_START = 120_000;

/** Waits until `ask` no longer throws, now and after each restart. */
export async function whenAnswering(
  name: string,
  server: ServerProcess,
  ask: () => Promise<unknown>,
  haltWith: NodeJS.Signals = 'SIGKILL',
): Promise<RunningServer> {
  const answers = async (): Promise<boolean> => {
    if (await succeeds(ask())) return true;
    const lastWords = await server.lastWords();
    if (lastWords !== undefined) throw new Error(`${name} did not start:\n${lastWords}`);
    return setTimeout(100, false);
  };
  const ready = (): Promise<boolean> => until(`${name} answers`, answers, LONG_ENOUGH_TO_START);

  await ready().catch(async (error: unknown) => {
    await server.remove();
    throw error;
  });
  return {
    async whileDown(work) {
      await server.halt(haltWith);
      try {
        await work();
      } finally {
        await server.resume();
        await ready();
      }
    },
    stop: () => server.remove(),
  };
}

export function succeeds(attempt: Promise<unknown>): Promise<boolean> {
  return attempt.then(
    () => true,
    () => false,
  );
}

/**
 * Jest runs no exit handlers, and a killed process runs none either. So a shell waits for our end of
 * the pipe to close, as it does however we end, and then signals the server's own process group.
 */
const DIE_WITH_PARENT = 'exec 3<&0; (read -r _ <&3; kill -s "$0" 0) >/dev/null 2>&1 & exec "$@"';

/** Runs `command` on this machine. Its data is in `folder`, and `endWith` must end it at once. */
export function spawnServer(
  command: string[],
  folder: string,
  endWith: 'SIGKILL' | 'SIGINT',
  user?: Pick<SpawnOptions, 'uid' | 'gid'>,
): ServerProcess {
  let child: ChildProcess;
  let closed: Promise<unknown>;
  let output = '';

  const launch = (): void => {
    const words = ['-c', DIE_WITH_PARENT, endWith.replace('SIG', ''), ...command];
    child = spawn('sh', words, { ...user, cwd: folder, detached: true });
    closed = new Promise((resolve) => child.once('close', resolve));
    for (const stream of [child.stdout, child.stderr])
      stream?.on('data', (text) => (output = `${output}${text}`.slice(-4000)));
  };
  const halt = async (signal: NodeJS.Signals): Promise<void> => {
    child.kill(signal);
    await closed;
  };

  launch();
  return {
    halt,
    resume: () => Promise.resolve(launch()),
    lastWords: () => Promise.resolve((child.exitCode ?? child.signalCode) === null ? undefined : output),
    async remove() {
      await halt(endWith);
      await rm(folder, { recursive: true, force: true });
    },
  };
}
