import { readFileSync } from 'node:fs';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

type RunOnly = Parameters<AxeBuilder['options']>[0]['runOnly'];

export const desktop = { width: 1280, height: 800 };
export const phone = { width: 360, height: 740 };

const wholeStandard: RunOnly = {
  type: 'tag',
  values: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
};

/** The rules whose result changes with the palette or the width. */
const looks: RunOnly = {
  type: 'rule',
  values: ['color-contrast', 'link-in-text-block', 'target-size', 'scrollable-region-focusable'],
};

// Two of the four cover both widths and both palettes, and the others only add pictures. The last is how tests go on.
const views = [
  { viewport: phone, colorScheme: 'light', rules: undefined },
  { viewport: phone, colorScheme: 'dark', rules: looks },
  { viewport: desktop, colorScheme: 'dark', rules: undefined },
  { viewport: desktop, colorScheme: 'light', rules: wholeStandard },
] as const;

/** Checks that the screen is accessible and fits. */
export async function checkScreen(page: Page, name: string): Promise<void> {
  await expect(page.getByText(/^Loading/)).toHaveCount(0);
  const fullPage = (await page.getByRole('dialog').count()) === 0;

  for (const { viewport, colorScheme, rules } of views) {
    if (!rules && !process.env.SCREENS) continue;
    const view = `${name}-${viewport.width}-${colorScheme}`;
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    // Otherwise the top bar lies over whatever has been scrolled under it.
    if (fullPage) await page.evaluate(() => scrollTo(0, 0));
    await expect
      .poll(() => page.evaluate(() => document.documentElement.scrollWidth), `${view} scrolls sideways`)
      .toBeLessThanOrEqual(viewport.width);
    await page.evaluate(finishAnimations);
    await savePicture(page, view, fullPage);
    if (rules) expect(await violations(page, rules), view).toEqual([]);
  }
}

/** Pictures are for people to look at, and no check reads them. They are taken only with `SCREENS=1`. */
export async function savePicture(page: Page, name: string, fullPage = false): Promise<void> {
  if (process.env.SCREENS) await page.screenshot({ path: `test-results/screens/${name}.png`, fullPage });
}

/** Axe would measure the contrast of a dialog that is still fading in. The page hears of a new size by its next frame. */
async function finishAnimations(): Promise<void> {
  await new Promise(requestAnimationFrame);
  await document.fonts.ready;
  for (const animation of document.getAnimations())
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
}

const axeScript = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

/** What the builder is to run in each frame. It does so twice an audit, which for all of axe takes longer than the audit. */
async function axeSourceFor(page: Page): Promise<string> {
  if (page.frames().length > 1) return axeScript;
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axeScript);
  return 'undefined';
}

async function violations(page: Page, runOnly: RunOnly) {
  const { violations } = await new AxeBuilder({ page, axeSource: await axeSourceFor(page) })
    // Otherwise axe also describes every element that passes.
    .options({ runOnly, resultTypes: ['violations'] })
    .setLegacyMode()
    .analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}
