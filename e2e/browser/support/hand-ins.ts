import { expect, type Page } from '@playwright/test';
import { read } from './classroom';

/** If a page ever took this for HTML, the picture would fail to load and the console would say so. */
export const markup = '<img src=x onerror=alert(1)>';

export function textFile(name: string) {
  return { name, mimeType: 'text/plain', buffer: Buffer.from('Is this a dagger which I see before me?') };
}

/** The address at which each recipient hands in, by name. */
export async function linksOf(page: Page, instanceId: string): Promise<Record<string, string>> {
  const { items } = await read(page, `/instances/${instanceId}/links`);
  return Object.fromEntries(items.map((item: Record<string, string>) => [item.fullName, item.url]));
}

/** Posts the student's form. */
export async function handIn(
  page: Page,
  link: string | undefined,
  fields: Record<string, string>,
  files: Record<string, Buffer> = {},
): Promise<void> {
  const multipart = new FormData();
  for (const [name, value] of Object.entries(fields)) multipart.append(name, value);
  for (const [name, bytes] of Object.entries(files))
    multipart.append('files', new File([new Uint8Array(bytes)], name));
  await expect(await page.request.post(link ?? '', { multipart })).toBeOK();
}

/** The start of an iPhone's photo, which is enough to be known as one. */
export function heicPhoto(): Buffer {
  return Buffer.concat([Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic', 'latin1'), Buffer.alloc(2000)]);
}
