import { resolve } from 'node:path';
import { acceptLog, examine, heldMail, servicesToStart } from '@chalkpost/cli';
import { Settings } from '@chalkpost/config';
import { contexts } from '@chalkpost/contexts';
import { Database } from '@chalkpost/database';
import { host } from '@chalkpost/host';
import { describeWith, openPage, query, startEventStoreStub } from '@chalkpost/testing';
import { Installation } from '../support/installation';
import { outputOf } from '../support/restoring';
import { postForm, unsubscribeLink } from '../support/students-side';

const WENT_BACK = 'the log has been put back to an earlier state';

describeWith(['postgres'], 'an EventStoreDB that is put back while the services run', () => {
  const chalkpost = new Installation();
  let [stub, ada, grace, mia, leo, zoe, miasMail] = [];
  const accept = () => outputOf((print) => acceptLog(new Settings(chalkpost.variables), print));
  const addGroup = (teacher) => teacher.call('POST', '/groups', { name: crypto.randomUUID() });
  const readyz = () => openPage(`${chalkpost.url}/readyz`);
  const ours = () => stub.log.all.filter(({ stream }) => !stream.startsWith('$')).length;

  function growPastTheCheckpoints() {
    for (let count = 0; count < 50; count++)
      stub.log.write('other-1', 'Grown', JSON.stringify('x'.repeat(1_000)), '{"chalkpostHash":"x"}');
  }

  beforeAll(async () => {
    stub = await startEventStoreStub();
    await chalkpost.setUp(true, { EVENTSTORE_URL: stub.url });
    [ada, grace] = [await chalkpost.signUp(), await chalkpost.signUp()];
    [mia, leo, zoe] = [await ada.addPerson('Mia'), await ada.addPerson('Leo'), await ada.addPerson('Zoe')];
    await ada.send({ personId: mia.id });
    miasMail = await chalkpost.mail.waitFor(mia.email);
    await addGroup(grace);
    await chalkpost.settle();
  });
  afterAll(async () => {
    await chalkpost.tearDown();
    await stub.stop();
  });

  it('adopts the checkpoints of a release that named no events', async () => {
    await chalkpost.sql('update notifier_checkpoint set event = null');
    await chalkpost.restart();
    expect(await chalkpost.sql(`select event->>'position' as position from notifier_checkpoint`)).toEqual([
      { position: await chalkpost.head() },
    ]);
    expect(await accept()).toMatchObject({ output: expect.stringContaining('Nothing was changed') });
  });

  it('refuses before any append, and goes on unaided once the newer log is back', async () => {
    const putBack = stub.log.snapshot();
    await addGroup(ada);
    await chalkpost.settle();
    const bringBack = stub.log.snapshot();
    await stub.whileDown(putBack);
    const events = ours();

    for (const teacher of [grace, ada])
      expect(await addGroup(teacher)).toMatchObject({ status: 503, body: { code: 'log-went-back' } });
    expect((await openPage(miasMail.link)).status).toBe(503);
    expect(ours()).toBe(events);
    expect((await readyz()).body.faults).toContainEqual(expect.stringContaining(WENT_BACK));
    await expect(accept()).rejects.toThrow('Stop every service first');

    await stub.whileDown(bringBack);
    expect((await addGroup(grace)).status).toBeLessThan(300);
    await chalkpost.settle();
  });

  it('is noticed by a command-api alone, of an event that no checkpoint has reached, and not forgotten', async () => {
    await chalkpost.stop();
    const settings = new Settings(chalkpost.variables);
    const api = await host(
      contexts,
      servicesToStart('command-api', resolve('dist/web')),
      settings,
      chalkpost.clock,
    );
    const putBack = stub.log.snapshot();
    expect((await addGroup(ada)).status).toBe(202);
    const bringBack = stub.log.snapshot();
    await stub.whileDown(putBack);
    const answer = await addGroup(grace).finally(() => api.stop());
    expect(answer.body.code).toBe('log-went-back');
    await expect(chalkpost.restart()).rejects.toThrow(WENT_BACK);

    await stub.whileDown(bringBack);
    await chalkpost.restart();
    await chalkpost.settle();
  });

  describe('and has lost a sent mail, an erasure and an unsubscribing', () => {
    beforeAll(async () => {
      const sendAt = new Date(chalkpost.clock.now() + 3_600_000);
      await ada.send({ personId: leo.id, scheduledSendDate: sendAt.toISOString() });
      await chalkpost.settle();
      const putBack = stub.log.snapshot();
      await chalkpost.travelTo(sendAt);
      await chalkpost.mail.waitFor(leo.email);
      await ada.ok('POST', `/people/${zoe.id}/erase`);
      await postForm(unsubscribeLink(miasMail), { 'List-Unsubscribe': 'One-Click' });
      await ada.addPerson('Sam');
      await chalkpost.settle();
      await chalkpost.stop();
      await stub.whileDown(putBack);
    });

    it('does not start, however far the log has grown again, and the doctor says why', async () => {
      const shrink = stub.log.snapshot();
      growPastTheCheckpoints();
      await expect(chalkpost.restart()).rejects.toThrow(WENT_BACK);
      const { output } = await outputOf((print) => examine(chalkpost.variables, print));
      expect(output).toMatch(new RegExp(`FAIL  Event log: .*${WENT_BACK}.*accept-log`));

      for (const table of ['reads.checkpoint', 'notifier_checkpoint'])
        await query(chalkpost.variables.DATABASE_URL, `update ${table} set event = null`);
      await expect(chalkpost.restart()).rejects.toThrow(WENT_BACK);
      shrink();
    });

    it('goes on after accept-log, with that mail held, the erased gone and the unsubscribed so', async () => {
      expect((await accept()).succeeded).toBe(true);
      await chalkpost.restart();
      await chalkpost.settle();
      expect(chalkpost.running.greeting).toContain('"chalkpost held-mail"');
      expect(chalkpost.mail.to(leo.email)).toHaveLength(1);
      const { output } = await outputOf((print) => heldMail(chalkpost.part(Database), undefined, print));
      expect(output).toMatch(/1 {2}Homework for students/);
      const people = await ada.list('/people');
      expect(people.map(({ fullName, unsubscribed }) => [fullName, unsubscribed]).sort()).toEqual([
        ['Leo', false],
        ['Mia', true],
      ]);

      const ann = await grace.addPerson('Ann');
      await grace.send({ personId: ann.id });
      await chalkpost.mail.waitFor(ann.email);
      expect((await readyz()).status).toBe(200);
    });
  });
});
