import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { replayExport, verifyContinues, verifyExport, type ExportFile, type Seal } from '@chalkpost/audit';
import { formatCount } from '@chalkpost/contract';
import { Clock } from '@chalkpost/runtime';
import { progressPrinter, type Print } from '../printing';

export interface Checking {
  key?: string;
  since?: string;
}

export async function checkExport(path: string, { key, since }: Checking, print: Print): Promise<boolean> {
  const [file, olderFile] = [await exportAt(path), since === undefined ? undefined : await exportAt(since)];
  const seal = await verifyWithProgress(file, key, print);
  const continuity = olderFile && (await verifyContinues(file, seal, olderFile));

  print(`The history is intact: ${formatCount(seal.events)} events, sealed at ${seal.occurredAt}.`);
  if (continuity) {
    const { older, erased } = continuity;
    print(`It begins with all ${formatCount(older.events)} events of the export of ${older.occurredAt}.`);
    if (erased > 0) print(`In ${formatCount(erased)} of them, a person’s text has been erased since.`);
  }
  print(
    key
      ? 'The seal was made with the key that you gave.'
      : `The seal was made with the key ${seal.publicKey}. Anyone can make a key: pin the installation’s with --key.`,
  );
  return true;
}

/** Only the state goes to the standard output, so that a program can read it. */
export async function printReplay(
  path: string,
  { key, at }: { key?: string; at?: string },
): Promise<boolean> {
  const file = await exportAt(path);
  const seal = await verifyWithProgress(file, key, console.error);
  const state = await replayExport(file, seal, at);
  if (state.cutShort)
    console.error(
      `The export was made at ${seal.occurredAt}, and knows nothing later. This is the state then.`,
    );
  // The process exits next, which would cut a long write to a pipe short.
  await new Promise((resolve) => process.stdout.write(`${JSON.stringify(state, null, 2)}\n`, resolve));
  return true;
}

function verifyWithProgress(file: ExportFile, key: string | undefined, print: Print): Promise<Seal> {
  const progress = progressPrinter(print, new Clock());
  return verifyExport(file, {
    key,
    onEvent: (count) => progress(() => `${formatCount(count)} events so far`),
  });
}

async function exportAt(path: string): Promise<ExportFile> {
  const found = await stat(path).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'ENOENT' ? new Error(`There is no file ${path}.`) : error;
  });
  // It may be read twice.
  if (!found.isFile()) throw new Error(`${path} is a folder or a pipe. Name the exported file itself.`);
  return () => createReadStream(path);
}
