import { expect, type Page } from '@playwright/test';
import { read } from './classroom';

/** Each recipient's id, name and link, however many there are. */
export async function recipientLinks(page: Page, instanceId: string) {
  const { items } = await read(page, `/instances/${instanceId}/links?limit=200`);
  return items as { personId: string; fullName: string; url: string }[];
}

/** Posts the student's form, with the answers by question id. */
export async function answerWorksheet(
  page: Page,
  url: string,
  answers: Record<string, string>,
): Promise<void> {
  const multipart = Object.fromEntries(Object.entries(answers).map(([id, text]) => [`q-${id}`, text]));
  const response = await page.request.post(url, { multipart, maxRedirects: 0 });
  expect(response.status()).toBe(303);
}
