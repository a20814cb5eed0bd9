import { expect, type Locator, type Page } from '@playwright/test';

export interface Teacher {
  name: string;
  email: string;
  password: string;
}

type Place = Page | Locator;

export function button(place: Place, name: string): Locator {
  return place.getByRole('button', { name, exact: true });
}

export function link(place: Place, name: string): Locator {
  return place.getByRole('link', { name, exact: true });
}

export function heading(place: Place, name: string): Locator {
  return place.getByRole('heading', { name, exact: true });
}

export function dialog(page: Page, name: string): Locator {
  return page.getByRole('dialog', { name, exact: true });
}

export function card(page: Page, name: string): Locator {
  return page.getByRole('article', { name, exact: true });
}

export function recipient(page: Page, name: string): Locator {
  return page.getByRole('list', { name: 'Recipients' }).getByRole('listitem').filter({ hasText: name });
}

export async function fill(place: Place, fields: Record<string, string>): Promise<void> {
  for (const [label, value] of Object.entries(fields)) {
    await place.getByLabel(label, { exact: true }).fill(value);
  }
}

export async function goTo(page: Page, entry: string): Promise<void> {
  await link(page.getByRole('navigation', { name: 'Main' }), entry).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(entry);
}

export async function chooseFromMenu(page: Page, menu: string, item: string): Promise<void> {
  await button(page, menu).click();
  await page.getByRole('menuitem', { name: item }).click();
}

export async function expectNotice(page: Page, text: string | RegExp): Promise<void> {
  const notices = page.getByRole('region', { name: 'Notices' });
  await expect(notices).toContainText(text);
  // It may go by itself first, so it is dismissed without waiting for it to be there.
  await button(notices, 'Dismiss').evaluateAll((all: HTMLElement[]) => all.forEach((one) => one.click()));
}

export async function signUp(page: Page, { name, email, password }: Teacher): Promise<void> {
  await page.goto('/auth?tab=signup');
  await fill(page, { 'Full Name': name, Email: email, Password: password });
  await button(page, 'Create Account').click();
  await expect(
    page.getByText('Please check your email to confirm your account, then you can log in.'),
  ).toBeVisible();
}

export async function signIn(page: Page, { email, password }: Teacher): Promise<void> {
  await fill(page.getByRole('tabpanel', { name: 'Login' }), { Email: email, Password: password });
  await button(page, 'Sign In').click();
}
