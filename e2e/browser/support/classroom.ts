import { expect, type Page } from '@playwright/test';

export const students = [
  { fullName: 'Amara Okafor', email: 'amara.okafor@example.org' },
  { fullName: 'Leo Fischer', email: 'leo.fischer@example.org' },
  { fullName: 'Mia Lindqvist', email: 'mia.lindqvist@example.org' },
] as const;

export const groupName = 'Year 9 English';

export const homework = {
  title: 'Macbeth, Act 2: the dagger speech',
  instructions:
    'Read Act 2, Scene 1 again.\n\nIn about 200 words, say whether you think the dagger is real to Macbeth. ' +
    'Quote two lines that support your view.',
};

/** Sets something up through the API, as the teacher who is signed in on the page. */
export async function create(page: Page, path: string, data: object): Promise<string> {
  const response = await page.request.post(`/api/v1${path}`, { data, headers: ownOrigin(page) });
  await expect(response).toBeOK();
  return ((await response.json()) as { id: string }).id;
}

export async function read(page: Page, path: string) {
  const response = await page.request.get(`/api/v1${path}`);
  await expect(response).toBeOK();
  return response.json();
}

export async function remove(page: Page, path: string): Promise<void> {
  await expect(await page.request.delete(`/api/v1${path}`, { headers: ownOrigin(page) })).toBeOK();
}

export function ownOrigin(page: Page): Record<string, string> {
  return { origin: new URL(page.url()).origin };
}

export async function createClass(page: Page): Promise<{ groupId: string; assignmentId: string }> {
  const groupId = await create(page, '/groups', { name: groupName });
  for (const student of students) await create(page, '/people', { ...student, groupIds: [groupId] });
  return { groupId, assignmentId: await create(page, '/assignments', homework) };
}

export function inDays(days: number): string {
  return new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
}
