import { existsSync } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { freePort, PASSWORD, scratchFolders, startProduct, startStripe, Teacher } from '@chalkpost/testing';
import { URI } from 'otpauth';
import { localInbox } from './local-inbox';
import { run } from './run-command';

const newFolder = scratchFolders();

describe('beside the embedded product', () => {
  let product;
  let teacher;
  beforeAll(async () => {
    product = await startProduct();
    teacher = await Teacher.signUp(product.url, localInbox(product));
    await teacher.addClass(3);
  });
  afterAll(() => product.stop());

  async function expectBothToWork() {
    const settings = { DATA_DIR: product.dataDir };
    expect(await run('rebuild', settings)).toEqual({
      exitCode: 0,
      output: expect.stringContaining('Switched to the fresh tables: 7 events'),
    });
    expect(await run('doctor', settings)).toEqual({
      exitCode: 0,
      output: expect.stringContaining('ok    Read tables: up to date'),
    });
  }

  it('rebuild and doctor work while it runs, through a socket that only its owner can reach', async () => {
    await expectBothToWork();
    expect((await stat(join(product.dataDir, 'control'))).mode & 0o777).toBe(0o700);
    expect(await teacher.list('/people')).toHaveLength(3);
  });

  it('reset-second-factor lets a teacher in by the password again, and runs while it is stopped too', async () => {
    const reset = (address) => run(['reset-second-factor', address], { DATA_DIR: product.dataDir });
    const { email } = teacher;
    const signIn = () => teacher.call('POST', '/api/auth/sign-in/email', { email, password: PASSWORD });
    const setUp = { method: 'totp', password: PASSWORD };
    const { uri } = await teacher.ok('POST', '/api/auth/second-factor/set-up', setUp);
    await teacher.ok('POST', '/api/auth/second-factor/turn-on', { code: URI.parse(uri).generate() });
    expect((await signIn()).body.code).toBe('SECOND_FACTOR_REQUIRED');
    expect(await reset(email.toUpperCase())).toEqual({
      exitCode: 0,
      output: expect.stringContaining('is now off'),
    });
    expect((await signIn()).status).toBe(200);
    const mailbox = join(product.dataDir, 'mailbox');
    const kept = await Promise.all(
      (await readdir(mailbox)).map((name) => readFile(join(mailbox, name), 'utf8')),
    );
    expect(kept.join()).toContain('Whoever runs Chalkpost has turned off');

    await product.kill('SIGTERM');
    expect(await reset('nobody@school.example')).toEqual({
      exitCode: 1,
      output: expect.stringContaining('No account has'),
    });
    await product.restart();
  });

  it('accounts suspends while it runs, and resumes while it is stopped', async () => {
    const accounts = (...words) => run(['accounts', ...words], { DATA_DIR: product.dataDir });
    const { email } = teacher;
    const signIn = () => teacher.call('POST', '/api/auth/sign-in/email', { email, password: PASSWORD });
    expect((await accounts('suspend', email)).exitCode).toBe(0);
    expect((await accounts()).output).toMatch(new RegExp(`${email} +suspended`));
    expect((await signIn()).body.code).toBe('ACCOUNT_SUSPENDED');
    await product.kill('SIGTERM');
    expect((await accounts('resume', email)).exitCode).toBe(0);
    await product.restart();
    expect((await signIn()).status).toBe(200);
  });

  it('rebuild and doctor work after it has been killed, and it starts again', async () => {
    await product.kill('SIGKILL');
    await expectBothToWork();
    expect((await run('doctor', { DATA_DIR: product.dataDir, APP_SECRET: 'x'.repeat(32) })).output).toMatch(
      /^FAIL {2}Secret: /m,
    );
    await product.restart();
    expect(await teacher.list('/people')).toHaveLength(3);
  });
});

it('rebuild refuses a folder with no installation, and makes none', async () => {
  const DATA_DIR = join(await newFolder(), 'data');
  expect(await run('rebuild', { DATA_DIR })).toEqual({
    exitCode: 1,
    output: expect.stringContaining('no installation to rebuild'),
  });
  expect(existsSync(DATA_DIR)).toBe(false);
});

describe('doctor', () => {
  it('passes before the first start, and makes nothing', async () => {
    const DATA_DIR = join(await newFolder(), 'data');
    expect((await run('doctor', { DATA_DIR })).exitCode).toBe(0);
    expect(existsSync(DATA_DIR)).toBe(false);
  });

  it('says what a Stripe account lacks, until stripe-setup has made it', async () => {
    const stripe = await startStripe();
    const settings = { ...stripe.variables, DATA_DIR: join(await newFolder(), 'data') };
    expect((await run('doctor', settings)).output).toMatch(
      /^FAIL {2}Stripe: lacks the portal, the price of Pro/m,
    );
    expect((await run('stripe-setup', settings)).exitCode).toBe(0);
    expect(await run('doctor', settings)).toEqual({
      exitCode: 0,
      output: expect.stringContaining('ok    Stripe'),
    });
    await stripe.stop();
  });

  it('names a bad setting', async () => {
    expect(await run('doctor', { KAFKA_BROKERS: 'kafka' })).toEqual({
      exitCode: 1,
      output: expect.stringMatching(/^FAIL {2}Settings: KAFKA_BROKERS must/),
    });
  });

  it('names every service that does not answer, and no password', async () => {
    const nobody = `127.0.0.1:${await freePort()}`;
    const { exitCode, output } = await run('doctor', {
      SMTP_URL: `smtp://user:hunter2@${nobody}`,
      S3_URL: `http://user:hunter2@${nobody}/homework`,
      OIDC_ISSUER: `http://${nobody}`,
      OIDC_CLIENT_ID: 'chalkpost',
      OIDC_CLIENT_SECRET: 'hunter2',
      KAFKA_BROKERS: nobody,
      EVENTSTORE_URL: `esdb://user:hunter2@${nobody}?tls=false`,
      DATABASE_URL: `postgres://user:hunter2@${nobody}/chalkpost`,
    });
    expect([exitCode, output.match(/(?<=^FAIL +)\w+/gm)]).toEqual([
      1,
      ['Mail', 'Files', 'Single', 'Kafka', 'EventStoreDB', 'Database'],
    ]);
    expect(output).not.toContain('hunter2');
  });
});
