import type { Locator, Page } from '@playwright/test';
import { button, dialog, goTo } from './teacher-steps';

export const waitForHandIn = 'Wait until the student has handed in the one before';

export async function openPlans(page: Page): Promise<void> {
  await goTo(page, 'Homework');
  await page.getByRole('switch', { name: 'Beta: Submissions and Plans' }).check();
  await page.getByRole('tab', { name: 'Homework Plans' }).click();
}

export async function chooseGroups(page: Page, title: string, names: string[]): Promise<Locator> {
  const assigning = dialog(page, title);
  await assigning.getByRole('button', { name: 'Group' }).click();
  for (const name of names) await assigning.getByRole('checkbox', { name }).check();
  await button(assigning, 'Continue').click();
  return assigning;
}

export function rowsOf(page: Page, section: string): Locator {
  return page.getByRole('region', { name: section }).getByRole('listitem');
}

export function progressOf(page: Page, fullName: string): Locator {
  return page
    .getByRole('row')
    .filter({ has: page.getByRole('rowheader', { name: fullName }) })
    .getByRole('cell');
}
