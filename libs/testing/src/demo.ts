import { freePort } from './free-port';
import { builtCommand, Launched, type Variables } from './product';
import { until } from './until';

export interface Demo {
  url: string;
  /** The address printed at start, which carries the token of the local mailbox. */
  printedUrl: string;
  email: string;
  password: string;
  dataDir: string;
  output(): string;
  /** Answers with the exit code. The demo removes its own data. */
  stop(): Promise<number | null>;
}

/** Runs the built `chalkpost demo`. It takes a while to make its data, so let tests share one. */
export async function startDemo(given: Variables = {}, cwd?: string): Promise<Demo> {
  const launched = new Launched([...builtCommand, 'demo'], { PORT: String(await freePort()), ...given }, cwd);
  const printedUrl = await launched.ready();
  const printed = (pattern: RegExp): Promise<string> =>
    until(`the demo prints ${pattern.source}`, () => pattern.exec(launched.output)?.[1]);
  return {
    url: new URL(printedUrl).origin,
    printedUrl,
    email: await printed(/E-mail: +(\S+)\n/),
    password: await printed(/Password: +(\S+)\n/),
    dataDir: await printed(/made-up homework in (.+)\n/),
    output: () => launched.output,
    stop: () => launched.end('SIGTERM'),
  };
}
