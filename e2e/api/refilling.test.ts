import { resolve } from 'node:path';
import { examine, servicesToStart } from '@chalkpost/cli';
import { Settings } from '@chalkpost/config';
import { contexts } from '@chalkpost/contexts';
import { takeBatch } from '@chalkpost/event-store';
import { host, PARTS } from '@chalkpost/host';
import { liveCheckpoint, Progress } from '@chalkpost/projections';
import { freePort, handIn, openPage, PASSWORD, query, until, Visitor } from '@chalkpost/testing';
import { describeOnServer } from '../support/installation';
import { outputOf } from '../support/restoring';

describeOnServer('read tables that are being refilled', (chalkpost) => {
  let [teacher, link, feed, api] = [];
  const readyz = () => openPage(`${chalkpost.url}/readyz`);
  const start = (service, changes?) =>
    host(
      contexts,
      servicesToStart(service, resolve('dist/web')),
      new Settings({ ...chalkpost.variables, ...changes }),
      chalkpost.clock,
    );

  async function restartApi() {
    await api?.stop();
    api = await start('command-api');
  }

  /** What a projector that is then killed has done. */
  async function project(count) {
    const { log, codec, database } = api.app.get(PARTS);
    await takeBatch({
      log: { readAll: (after) => log.readAll(after, count) },
      db: database.sql,
      checkpoint: liveCheckpoint,
      prepare: async (stored) => {
        const events = await codec.openAfresh(stored);
        return (transaction) => contexts.readTables.apply(transaction, events);
      },
    });
  }

  it('are not tables that merely lag', async () => {
    teacher = await chalkpost.signUp();
    const { groupId, students } = await teacher.addClass(4);
    await teacher.send({ groupId });
    ({ link } = await chalkpost.mail.waitFor(students[0].email));
    await teacher.ok('POST', '/calendar-feed');
    feed = (await teacher.get('/calendar-feed')).url;
    await chalkpost.settle();
    await chalkpost.stop();

    await restartApi();
    expect((await teacher.call('POST', '/groups', { name: 'Year 8' })).status).toBe(202);
    expect(await teacher.list('/groups')).toHaveLength(1);
    expect((await readyz()).status).toBe(200);
  });

  it('close a command-api that was running before another process replaced them', async () => {
    await query(chalkpost.variables.DATABASE_URL, `comment on schema reads is 'from an older release'`);
    const PORT = String(await freePort());
    const notifier = await start('notifier', { PORT });
    try {
      expect(notifier.greeting).toContain('are being refilled');
      expect((await openPage(`http://localhost:${PORT}/readyz`)).status).toBe(503);
      await until('it has heard', async () => (await teacher.call('GET', '/people')).status === 503);
    } finally {
      await notifier.stop();
    }
  });

  it('give 503 wherever they are read, also after a restart half-way', async () => {
    await project(5);
    await restartApi();
    for (const [method, path] of [
      ['GET', '/people'],
      ['GET', '/dashboard'],
      ['GET', '/history/export'],
      ['POST', '/groups'],
      ['GET', `${chalkpost.url}/session.json`],
      ['GET', feed],
    ]) {
      const { status, headers, body } = await teacher.call(method, path);
      expect([path, status, headers.has('retry-after'), body?.code]).toEqual([
        path,
        503,
        true,
        'catching-up',
      ]);
    }
    expect(await readyz()).toMatchObject({
      status: 503,
      body: { faults: [expect.stringMatching(/catching up: [1-9]\d% done/)] },
    });
    expect((await outputOf((print) => examine(chalkpost.variables, print))).output).toContain(
      'FAIL  Read tables: are being refilled',
    );
  });

  it('show a browser the progress', async () => {
    for (const url of [`${chalkpost.url}/people`, `${link}/all`]) {
      const { status, text } = await teacher.call('GET', url, undefined, { accept: 'text/html' });
      expect([status, text]).toEqual([503, expect.stringMatching(/<progress max="100" value="[1-9]\d"/)]);
    }
  });

  it('hold up the jobs that would decide from them, even about an event that they have', async () => {
    const reached = await liveCheckpoint.read(api.app.get(PARTS).database.sql);
    expect(await api.app.get(Progress).reaches(reached, 0)).toBe(false);
  });

  it('keep nobody from signing in or handing in', async () => {
    await new Visitor(chalkpost.url).ok('POST', '/api/auth/sign-in/email', {
      email: teacher.email,
      password: PASSWORD,
    });
    expect(await handIn(link, 'Three quarters')).toMatchObject({
      status: 200,
      text: expect.stringContaining('Three quarters'),
    });
  });

  it('give nothing but 503 and whole answers, until a projector has filled them', async () => {
    const projector = await start('projector', { PORT: String(await freePort()) });
    try {
      const { body } = await until('they are whole', async () => {
        const answer = await teacher.call('GET', '/groups');
        return answer.status !== 503 && answer;
      });
      expect(body.items).toHaveLength(2);
      expect([(await readyz()).status, (await openPage(feed)).status]).toEqual([200, 200]);
    } finally {
      await Promise.all([projector.stop(), api.stop()]);
    }
  });
});
