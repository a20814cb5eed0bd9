import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { lacking, type Part } from './needs';

type Describe = (title: string, suite: () => void) => void;

interface JestGlobals {
  describe: Describe & { skip: Describe };
  afterAll: (cleanUp: () => Promise<void>) => void;
}

const jest = globalThis as unknown as JestGlobals;

/** A jest suite that runs if all its parts are installed, and is otherwise listed with how to get them. */
export function describeWith(parts: Part[], title: string, suite: () => void): void {
  const reason = parts.map(lacking).find(Boolean);
  if (reason) jest.describe.skip(`${title} (skipped: ${reason})`, suite);
  else jest.describe(title, suite);
}

/** Call at the top of a jest file. The folders that the returned function makes are removed after its tests. */
export function scratchFolders(): () => Promise<string> {
  const made: string[] = [];
  jest.afterAll(async () => {
    for (const folder of made) await rm(folder, { recursive: true, force: true });
  });
  return async () => {
    const folder = await mkdtemp(join(tmpdir(), 'chalkpost-'));
    made.push(folder);
    return folder;
  };
}

/** A promise that a test ends by hand, to hold something at a chosen point. */
export function gate(): { opened: Promise<void>; open: () => void } {
  let open = (): void => undefined;
  const opened = new Promise<void>((resolve) => (open = resolve));
  return { opened, open };
}
