import {
  builtCommand,
  describeWith,
  Launched,
  mountSmallDisk,
  openPage,
  startPostgres,
  startProduct,
  Teacher,
  uniqueAddress,
  until,
} from '@chalkpost/testing';
import { jest } from '@jest/globals';
import { localInbox } from './local-inbox';

jest.setTimeout(240_000);

describeWith(['small-disk', 'postgres-programs'], 'a PostgreSQL server whose disk fills up', () => {
  let disk, postgres, settings, product, inbox, teacher;
  const acknowledged = [];

  /** Answers with the problem, if the person is refused. */
  async function addPerson() {
    const email = uniqueAddress('student');
    const { status, body } = await teacher.call('POST', '/people', { fullName: 'Mia', email });
    if (status >= 300) return body;
    acknowledged.push(email);
  }

  beforeAll(async () => {
    disk = await mountSmallDisk(128);
    postgres = await startPostgres(disk);
    settings = { DATABASE_URL: await postgres.createDatabase() };
    product = await startProduct(settings);
    inbox = localInbox(product);
    teacher = await Teacher.signUp(product.url, inbox);
  });
  afterAll(async () => {
    await product?.stop();
    await postgres?.stop();
    await disk?.remove();
  });

  it('has commands refused with the cause, and still answers queries', async () => {
    const leo = await teacher.addPerson('Leo');
    acknowledged.push(leo.email);
    await disk.fill();
    expect(await until('a command is refused', addPerson)).toMatchObject({
      status: 503,
      code: 'store-away',
      detail: expect.stringContaining('its disk is full'),
    });
    expect((await teacher.get(`/people/${leo.id}`)).fullName).toBe('Leo');
    expect(product.output()).toContain('A request failed because a disk is full');
  });

  it('is used again unaided once there is room, with just what was acknowledged', async () => {
    await disk.makeRoom();
    expect(await addPerson()).toBeUndefined();
    const people = await until('the read tables have caught up', async () => {
      const listed = await teacher.list('/people?limit=200');
      return listed.some(({ email }) => email === acknowledged.at(-1)) && listed;
    });
    expect(people.map(({ email }) => email).sort()).toEqual(acknowledged.toSorted());
    await teacher.send({ personId: people[0].id });
    await inbox.waitFor(people[0].email);
    await until('it is ready', async () => (await openPage(`${product.url}/readyz`)).status === 200);
    const verify = new Launched([...builtCommand, 'verify'], { ...settings, DATA_DIR: product.dataDir });
    expect(await verify.exitCode()).toBe(0);
  });
});
