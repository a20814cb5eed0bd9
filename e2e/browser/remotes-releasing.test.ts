import type { Page } from '@playwright/test';
import { createClass, groupName } from './support/classroom';
import { markPage, test } from './support/deploying';
import { expect } from './support/fixtures';
import { button, goTo, heading } from './support/teacher-steps';
import { TeamCheckout } from './support/team-checkout';

const subtitle = 'Create and manage reusable homework assignments';
const newSubtitle = 'Fresh from the homework team';

let team: TeamCheckout;
let changed: string;

// New words, and another version of the shared components, with a font and a picture of its own.
test.beforeAll(async () => {
  team = new TeamCheckout('homework');
  team.replace('apps', subtitle, newSubtitle);
  team.copy('apps/shell/src/frame/logo.svg', 'libs/web/ui/src/layout/mark.svg');
  team.copy(
    'node_modules/@fontsource-variable/inter/files/inter-latin-wght-italic.woff2',
    'libs/web/ui/src/layout/slanted.woff2',
  );
  team.append(
    'libs/web/ui/src/layout/page.module.css',
    `@font-face { font-family: Slanted; src: url(./slanted.woff2); }
     .page { word-spacing: 7px; font-family: Slanted; background: url(./mark.svg) no-repeat; }`,
  );
  changed = await team.build();
});

test.afterAll(() => team.remove());

test('a changed remote goes live on another origin and is rolled back, with nothing else touched', async ({
  teacherPage: page,
  host,
  deploy,
}) => {
  const policy = async () => (await page.goto('/homework'))?.headers()['content-security-policy'];

  await deploy({ homework: host.upload('2', changed) });
  expect(await policy()).toContain(`script-src 'self' ${host.origin};`);
  await expect(page.getByText(newSubtitle)).toHaveCSS('word-spacing', '7px');
  await expect.poll(() => host.served.join()).toContain('/static/2/assets/mark.');
  expect(await page.evaluate(async () => (await document.fonts.load('1em Slanted')).length)).toBe(1);

  await deploy({});
  expect(await policy()).not.toContain(host.origin);
  await expect(page.getByText(subtitle)).toHaveCSS('word-spacing', '0px');
});

test('an open page whose release has gone moves to the current one, and keeps none of the old', async ({
  teacherPage: page,
  consoleWatch,
  host,
  deploy,
}) => {
  consoleWatch.allow(/\/static\/2\//);
  await deploy({ homework: host.upload('2', changed) });
  await page.goto('/homework');
  await expect(page.getByText(newSubtitle)).toBeVisible();
  const expectSamePage = await markPage(page);

  await deploy({ homework: host.upload('1', 'dist/web/homework') });
  host.remove('2');
  await page.getByRole('link', { name: 'Create Homework' }).first().click();
  await button(page, 'Try Again').click();
  await expect(page.getByRole('textbox').first()).toBeVisible();

  await goTo(page, 'Homework');
  await expect(page.getByText(subtitle)).toHaveCSS('word-spacing', '0px');
  await expectSamePage();
});

test('the order of visits changes no style', async ({ teacherPage: page, host, deploy }) => {
  await createClass(page);
  await deploy({ homework: host.upload('2', changed) });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const paths = ['/profile', '/people', '/homework', '/account', '/groups'];

  async function stylesOnVisiting([first = '', ...rest]: string[]) {
    await page.goto(first);
    const styles = { [first]: await computedStyles(page) };
    for (const path of rest) {
      const before = await page.getByRole('heading', { level: 1 }).innerText();
      await page.evaluate((to) => {
        history.pushState(null, '', to);
        dispatchEvent(new PopStateEvent('popstate'));
      }, path);
      await expect(heading(page, before)).toHaveCount(0);
      styles[path] = await computedStyles(page);
    }
    return styles;
  }

  expect(await stylesOnVisiting(paths.toReversed())).toEqual(await stylesOnVisiting(paths));
});

/** Widgets and a filter's options arrive after their page, and say nothing meanwhile. */
const lateParts: Record<string, (page: Page) => Promise<void>> = {
  '/profile': (page) => expect(page.getByText('Free', { exact: true })).toBeVisible(),
  '/account': (page) => expect(page.getByText('Your data', { exact: true })).toBeVisible(),
  '/people': (page) => expect(page.getByRole('option', { name: groupName })).toBeAttached(),
};

/** Of every element, once the page is at rest. */
async function computedStyles(page: Page) {
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await lateParts[new URL(page.url()).pathname]?.(page);
  await expect(page.getByText(/^Loading/)).toHaveCount(0);
  return page.evaluate(async () => {
    // Reading a size lays the page out, which is what asks for its fonts.
    document.body.getBoundingClientRect();
    await document.fonts.ready;
    // A page that was navigated to has the focus, and one that was loaded has not.
    (document.activeElement as HTMLElement).blur();
    for (const animation of document.getAnimations()) animation.cancel();
    return [...document.querySelectorAll('#root *')].map((element) => {
      const style = getComputedStyle(element);
      return `${element.tagName} ${[...style].map((name) => `${name}: ${style.getPropertyValue(name)}`).join('; ')}`;
    });
  });
}
