import { expect, type Page, type Request } from '@playwright/test';

/** None of these holds a screen back: text shows in a system font first, and the live stream never ends. */
const isCounted = (request: Request) =>
  !['font', 'image', 'eventsource'].includes(request.resourceType()) && !request.url().endsWith('.svg');

export interface FirstLoad {
  /** The addresses that are asked for in each round trip. */
  rounds: string[][];
  scripts: string[];
}

/**
 * Opens the page twice with no cache. The first load logs what the screen needs. In the second, all that the
 * document does not name is held unanswered, and must still be asked for: so none of it waits for any other.
 */
export async function measureFirstLoad(page: Page, path: string): Promise<FirstLoad> {
  const log: Request[] = [];
  await page.goto('about:blank');
  await page.route('**', (route, request) => {
    if (isCounted(request)) log.push(request);
    return route.continue();
  });
  const html = (await (await page.goto(path))?.text()) ?? '';
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(page.getByText(/^Loading/)).toHaveCount(0);
  await expect(page.getByRole('heading', { level: 1 })).not.toHaveText(/404|not found|went wrong/i);
  const address = new URL(path.replace(/#.*/, ''), page.url()).href;
  await page.goto('about:blank');
  await page.unrouteAll({ behavior: 'ignoreErrors' });

  const named = [...html.matchAll(/(?:src|href)="([^"]+)"/g)].map(
    ([, url = '']) => new URL(url, address).href,
  );
  const needed = [...new Set(log.map((request) => request.url()))].filter((url) => url !== address);
  const second = needed.filter((url) => named.includes(url));
  const third = needed.filter((url) => !named.includes(url));

  const held = new Set<string>();
  await page.route('**', (route, request) =>
    third.includes(request.url()) ? void held.add(request.url()) : route.continue(),
  );
  await page.goto(path, { waitUntil: 'commit' });
  await expect
    .poll(() => third.filter((url) => !held.has(url)), `requests that take ${path} a fourth round trip`)
    .toEqual([]);
  await page.goto('about:blank');
  await page.unrouteAll({ behavior: 'ignoreErrors' });

  return {
    rounds: [[address], second, third].filter((round) => round.length > 0),
    scripts: log.filter((request) => request.resourceType() === 'script').map((request) => request.url()),
  };
}
