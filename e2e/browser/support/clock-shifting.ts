import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Product } from '@chalkpost/testing';
import type { Page } from '@playwright/test';

/** The settings that start a product so many milliseconds from the real time. */
export function shiftedBy(shift: number): Record<string, string> {
  return {
    NODE_OPTIONS: `--import=${pathToFileURL(resolve('e2e/support/shifted-clock.mjs')).href}`,
    CLOCK_SHIFT: String(shift),
  };
}

/** Moves the product's clock and the browser's, and reloads the page. */
export async function shiftClocks(
  page: Page,
  product: Pick<Product, 'restart'>,
  shift: number,
): Promise<void> {
  const address = page.url();
  await page.goto('about:blank');
  await product.restart(shiftedBy(shift));
  await page.clock.setSystemTime(Date.now() + shift);
  await page.goto(address);
}
