import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  findChromium,
  findHeadlessShell,
  lacking,
  startCluster,
  startProduct,
  startSmtpServer,
  uniqueAddress,
  until,
  useScaledOutParts,
  type MailServer,
  type Product,
  type ReceivedMail,
} from '@chalkpost/testing';
import { expect, test as base, type Page } from '@playwright/test';
import { ConsoleWatch } from './console-watch';
import { heading, signIn, type Teacher } from './teacher-steps';

interface WorkerFixtures {
  size: 'embedded' | 'scaled-out';
  mail: 'smtp' | 'mailbox';
  needsNotifications: boolean;
  smtp: MailServer;
  remotesFile: string;
  product: Omit<Product, 'dataDir'>;
}

/** Tests share a product, and are kept apart by each having a teacher of its own. */
interface TestFixtures {
  partsAreThere: undefined;
  consoleWatch: ConsoleWatch;
  teacher: Teacher;
  /** The first mail from this test's teacher to that address, once it has arrived. */
  mailTo: (address: string) => Promise<ReceivedMail>;
  /** Makes a confirmed account, and signs in with it on the page. */
  enrol: (teacher: Teacher) => Promise<void>;
  teacherPage: Page;
}

export const test = base.extend<TestFixtures, WorkerFixtures>({
  needsNotifications: [false, { scope: 'worker', option: true }],

  launchOptions: [
    ({ needsNotifications }, use) =>
      use({
        executablePath: (!needsNotifications && findHeadlessShell()) || findChromium(),
        args: [
          '--disable-background-networking',
          '--disable-component-update',
          '--disable-sync',
          '--no-pings',
          '--use-fake-device-for-media-stream',
          '--use-fake-ui-for-media-stream',
        ],
      }),
    { scope: 'worker' },
  ],

  size: ['embedded', { scope: 'worker', option: true }],
  mail: ['smtp', { scope: 'worker', option: true }],

  smtp: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const smtp = await startSmtpServer();
      await use(smtp);
      await smtp.stop();
    },
    { scope: 'worker' },
  ],

  remotesFile: [
    // eslint-disable-next-line no-empty-pattern -- As above.
    async ({}, use) => {
      const folder = await mkdtemp(join(tmpdir(), 'chalkpost-remotes-'));
      await writeFile(join(folder, 'remotes.json'), '{}');
      await use(join(folder, 'remotes.json'));
      await rm(folder, { recursive: true });
    },
    { scope: 'worker' },
  ],

  product: [
    async ({ remotesFile, size, mail, smtp }, use) => {
      if (size === 'scaled-out') {
        const parts = await useScaledOutParts();
        const cluster = await startCluster({ ...parts.settings, SMTP_URL: smtp.url });
        await use(cluster);
        await cluster.stop();
        return parts.stop();
      }
      const product = await startProduct({
        REMOTES_FILE: remotesFile,
        SMTP_URL: mail === 'smtp' ? smtp.url : undefined,
      });
      await use(product);
      await product.stop();
    },
    { scope: 'worker', timeout: 240_000 },
  ],

  baseURL: ({ product }, use) => use(product.url),

  partsAreThere: [
    async ({ size }, use, testInfo) => {
      const needed =
        size === 'embedded' ? (['chromium'] as const) : (['chromium', 'postgres', 'kafka'] as const);
      const remedy = needed.map(lacking).find(Boolean);
      // The list of results shows that a test was skipped, but not why.
      if (remedy) console.warn(`Skipped: ${remedy}`);
      testInfo.skip(remedy !== undefined, remedy);
      await use(undefined);
    },
    { auto: true },
  ],

  consoleWatch: [
    async ({ context }, use) => {
      const consoleWatch = new ConsoleWatch(context);
      await use(consoleWatch);
      expect(consoleWatch.unexpected(), 'errors in the console').toEqual([]);
    },
    { auto: true },
  ],

  teacher: ({ smtp }, use) => {
    Object.assign(smtp, { refuse: undefined, refuseMessage: undefined });
    return use({
      name: 'Hannah Whitfield',
      email: uniqueAddress('hannah'),
      password: 'correct horse battery',
    });
  },

  mailTo: ({ smtp, teacher }, use) =>
    use((address) =>
      until(`mail reaches ${address}`, () =>
        smtp.to(address).find(({ replyTo }) => replyTo?.[0]?.address === teacher.email),
      ),
    ),

  enrol: ({ page, smtp }, use) =>
    use(async (teacher) => {
      const data = { ...teacher, timeZone: 'Europe/London', callbackURL: '/auth' };
      await expect(await page.request.post('/api/auth/sign-up/email', { data })).toBeOK();
      await page.goto((await smtp.waitFor(teacher.email)).link);
      await signIn(page, teacher);
      await expect(heading(page, 'Dashboard')).toBeVisible();
    }),

  teacherPage: async ({ page, teacher, enrol }, use) => {
    await enrol(teacher);
    await use(page);
  },
});

export { expect };
