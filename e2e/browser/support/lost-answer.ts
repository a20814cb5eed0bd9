import { expect, type Page } from '@playwright/test';

/** The server carries out the next request to this route, and the browser never hears that it did. */
export async function loseNextAnswer(page: Page, path: string): Promise<void> {
  await page.route(
    `**/api/v1${path}`,
    async (route) => {
      await expect(await route.fetch()).toBeOK();
      await route.abort('connectionreset');
    },
    { times: 1 },
  );
}
