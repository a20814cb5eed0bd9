import { writeFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expect, test as base } from './fixtures';
import { StaticHost } from './static-host';
import { TeamCheckout } from './team-checkout';

interface Fixtures {
  host: StaticHost;
  /** Writes `REMOTES_FILE`. */
  deploy: (remotes: Record<string, string>) => Promise<void>;
  /** Builds a remote from changed source, and answers with the folder to upload. */
  build: (remote: string, change: (checkout: TeamCheckout) => void) => Promise<string>;
}

/* eslint-disable no-empty-pattern -- Playwright reads a fixture's needs from this pattern. */
export const test = base.extend<Fixtures>({
  host: async ({}, use) => {
    const host = new StaticHost();
    await host.start();
    await use(host);
    await host.stop();
  },

  deploy: async ({ remotesFile }, use) => {
    await use((remotes) => writeFile(remotesFile, JSON.stringify(remotes)));
    await writeFile(remotesFile, '{}');
  },

  build: async ({}, use) => {
    const checkouts: TeamCheckout[] = [];
    await use((remote, change) => {
      const checkout = new TeamCheckout(remote);
      checkouts.push(checkout);
      change(checkout);
      return checkout.build();
    });
    for (const checkout of checkouts) checkout.remove();
  },
});

/** Answers with a check that the page has not been loaded again since. */
export async function markPage(page: Page): Promise<() => Promise<void>> {
  const openedAt = () => page.evaluate(() => performance.timeOrigin);
  const marked = await openedAt();
  return async () => expect(await openedAt(), 'the page was reloaded').toBe(marked);
}
