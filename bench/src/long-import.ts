import { startProduct, startSmtpServer, Teacher, until } from '@chalkpost/testing';
import { timed } from './rig/timing';

const PEOPLE = 10_000;
const GROUPS = 100;

const rows = Array.from(
  { length: PEOPLE },
  (_, n) => `Student ${n},student${n}@school.example,parent${n}@home.example,Set ${n % GROUPS}`,
);
const file = ['Name,Email,Parent email,Group', ...rows].join('\n');

async function time(what: string, work: () => Promise<unknown>): Promise<void> {
  console.log(`${what}: ${((await timed(work)) / 1000).toFixed(1)} s`);
}

const mail = await startSmtpServer();
const product = await startProduct({ SMTP_URL: mail.url });
try {
  const teacher = await Teacher.signUp(product.url, mail);
  await time('Preview', () => teacher.ok('POST', '/people/import?dryRun=true', file));
  await time('Import, until queries show it', async () => {
    await teacher.ok('POST', '/people/import', file);
    await until('the last group is filled', async () => {
      const groups = (await teacher.list('/groups?limit=200')) as { memberCount: number }[];
      return groups.reduce((sum, { memberCount }) => sum + memberCount, 0) === PEOPLE;
    });
  });
  await time('The same file again', () => teacher.ok('POST', '/people/import', file));
  await time('Export', () => teacher.get('/people.csv'));
} finally {
  await product.stop();
  await mail.stop();
}
