import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readMail, until } from '@chalkpost/testing';

/** Reads the `.eml` files of a product's local mailbox. */
export function localInbox({ dataDir }) {
  const folder = join(dataDir, 'mailbox');
  const all = async () => {
    const names = (await readdir(folder).catch(() => [])).filter((name) => name.endsWith('.eml'));
    return Promise.all(
      names.map(async (name) => ({ name, ...(await readMail(await readFile(join(folder, name)))) })),
    );
  };
  return {
    all,
    waitFor: (address) =>
      until(`mail reaches ${address}`, async () => (await all()).find(({ to }) => to[0].address === address)),
  };
}
