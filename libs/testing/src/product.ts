import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { copyEmptyDatabase } from './empty-database';
import { freePort } from './free-port';
import { until } from './until';

export type Variables = Record<string, string | undefined>;

export interface Product {
  url: string;
  dataDir: string;
  /** The address printed at start. It carries the token of the local mailbox, if that is in use. */
  printedUrl: string;
  /** All that the process has written, to both of its streams. */
  output(): string;
  /** Ends the process and keeps its data. Answers with the exit code. */
  kill(signal?: NodeJS.Signals): Promise<number | null>;
  /** Starts again on the same data and port, stopping first if need be. */
  restart(changes?: Variables): Promise<void>;
  /** Ends the process and removes its data. */
  stop(): Promise<void>;
}

/** The flags are those of `tools/test-flags.js`. */
export const nodeCommand = [process.execPath, ...(process.env.TEST_NODE_FLAGS?.split(' ') ?? [])];

export const builtCommand = [...nodeCommand, resolve('dist/cli/main.js')];

const LONG_ENOUGH_TO_INSTALL = 8 * 60_000;

export class Launched {
  output = '';
  private readonly child: ChildProcess;
  private readonly closed: Promise<unknown>;

  /** Only the given settings reach the process: none of a developer's own, from the environment or `.env`. */
  constructor([program = '', ...args]: string[], settings: Variables, cwd = tmpdir()) {
    const forNodeAndNpm = /^(PATH|HOME|TMPDIR|npm_config_.*|NODE_EXTRA_CA_CERTS|(HTTPS?|NO)_PROXY)$/i;
    const inherited = Object.entries(process.env).filter(([name]) => forNodeAndNpm.test(name));
    const env = { ...Object.fromEntries(inherited), ...settings };
    // A group of its own, so that a signal also reaches what `npx` or `npm` starts.
    this.child = spawn(program, args, { env, cwd, stdio: ['ignore', 'pipe', 'pipe'], detached: true });
    this.closed = once(this.child, 'close');
    for (const stream of [this.child.stdout, this.child.stderr])
      stream?.on('data', (text) => (this.output += text));
    const reap = (): void => this.signal('SIGKILL');
    process.on('exit', reap);
    void this.closed.finally(() => process.off('exit', reap));
  }

  /** Answers with the first address that the process prints. */
  ready(): Promise<string> {
    return until(
      'the product is ready',
      () => {
        if ((this.child.exitCode ?? this.child.signalCode) !== null)
          throw new Error(`The product did not start:\n${this.output}`);
        return /is ready.* (http\S+)\n/.exec(this.output)?.[1];
      },
      LONG_ENOUGH_TO_INSTALL,
    );
  }

  async exitCode(): Promise<number | null> {
    await this.closed;
    return this.child.exitCode;
  }

  end(signal: NodeJS.Signals): Promise<number | null> {
    this.signal(signal);
    return this.exitCode();
  }

  signal(signal: NodeJS.Signals): void {
    const { pid, exitCode, signalCode } = this.child;
    if (pid && exitCode === null && signalCode === null) process.kill(-pid, signal);
  }
}

/**
 * Runs the built product as its own process, on a fresh data folder. Under jest and Playwright the folder comes with
 * an empty embedded database. The benchmarks measure the product as it is, so theirs does not.
 */
export async function startProduct(given: Variables = {}, command = builtCommand): Promise<Product> {
  const dataDir = await newDataFolder();
  if (process.env.TEST_NODE_FLAGS && !given.DATABASE_URL) await copyEmptyDatabase(dataDir);
  return startIn(dataDir, given, command);
}

/** For tests of the very first start, in which the product makes its own database. */
export async function startProductFromNothing(
  given: Variables = {},
  command = builtCommand,
  cwd?: string,
): Promise<Product> {
  return startIn(await newDataFolder(), given, command, cwd);
}

function newDataFolder(): Promise<string> {
  return mkdtemp(join(tmpdir(), 'chalkpost-'));
}

async function startIn(dataDir: string, given: Variables, command: string[], cwd?: string): Promise<Product> {
  const settings: Variables = {
    PORT: String(await freePort()),
    DATA_DIR: dataDir,
    RATE_LIMITS: 'off',
    ...given,
  };
  const launch = (): Launched => new Launched([...command, 'start'], settings, cwd);
  let launched = launch();

  const product: Product = {
    url: `http://localhost:${settings.PORT}`,
    dataDir,
    printedUrl: await launched.ready(),
    output: () => launched.output,
    kill: (signal = 'SIGKILL') => launched.end(signal),
    async restart(changes) {
      await launched.end('SIGTERM');
      Object.assign(settings, changes);
      launched = launch();
      product.printedUrl = await launched.ready();
    },
    async stop() {
      await launched.end('SIGKILL');
      await rm(dataDir, { recursive: true, force: true });
    },
  };
  return product;
}
