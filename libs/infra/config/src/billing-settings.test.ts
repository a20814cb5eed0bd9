import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { scratchFolders } from '@chalkpost/testing';
import { Settings } from './settings';

const newFolder = scratchFolders();
const unpaid = [
  { id: 'free', name: 'Free', maxPeople: 5 },
  { id: 'trial', name: 'Trial' },
];

async function plansFrom(content) {
  const file = join(await newFolder(), 'plans.json');
  await writeFile(file, Array.isArray(content) ? JSON.stringify(content) : content);
  return new Settings({ PLANS_FILE: file }).plans;
}

it('reads the operator’s plans, cheapest first, also as Notepad saves them', async () => {
  const table = [{ id: 'school', name: 'School', priceCents: 4_900, features: ['sso'] }, ...unpaid];
  expect(await plansFrom(`\uFEFF${JSON.stringify(table, null, 2).replaceAll('\n', '\r\n')}`)).toMatchObject([
    { id: 'free', maxPeople: 5, maxGroups: null, maxStorageGb: null },
    { id: 'trial' },
    { id: 'school', features: ['sso'], isActive: true },
  ]);
});

it('reads them as PowerShell saves them, in UTF-16', async () => {
  expect(await plansFrom(Buffer.from(`\uFEFF${JSON.stringify(unpaid)}`, 'utf16le'))).toMatchObject(unpaid);
});

it.each([
  ['[', 'PLANS_FILE cannot be read'],
  [[unpaid[0]], 'must have the plans "free" and "trial"'],
  [[...unpaid, unpaid[0]], 'has two plans with one id'],
  [[...unpaid, { id: 'pro', name: 'Pro' }], 'plan 3: priceCents: must be 0 for'],
  [[{ ...unpaid[0], maxPeeple: 1 }, unpaid[1]], 'maxPeeple'],
])('names the fault in %j', async (content, message) => {
  await expect(plansFrom(content)).rejects.toThrow(message);
});

it('refuses a publishable key', () => {
  expect(() => new Settings({ STRIPE_SECRET_KEY: 'pk_test_1' })).toThrow('not the publishable one');
});
