import { Readable } from 'node:stream';
import { Secret } from '@chalkpost/config';
import { contexts } from '@chalkpost/contexts';
import { Codec, KeyRing, Streams, systemOrigin } from '@chalkpost/event-store';
import { FileStore, storeFile } from '@chalkpost/files';
import { instanceStream } from '@chalkpost/homework';
import { PARTS } from '@chalkpost/host';
import { Mailer } from '@chalkpost/mail';
import { ReadTables, rebuildReadTables } from '@chalkpost/projections';
import { rosterStream } from '@chalkpost/roster';
import { StoreUnavailable } from '@chalkpost/runtime';
import { handIn, openPage, until } from '@chalkpost/testing';
import { jest } from '@jest/globals';
import { describeOnServer } from '../support/installation';
import { school } from '../support/school';
import { postForm } from '../support/students-side';
import { traces, WITH_LOCAL_MAILBOX } from '../support/traces';
import { recordReply } from '../support/without-an-inbox';

describeOnServer(
  'erasing a person',
  (chalkpost) => {
    const { inbox, signUp, placesWith, expectSameWhenRebuilt, errors } = traces(chalkpost);
    const { append, wait } = school(chalkpost);
    const erase = (person) => teacher.call('POST', `/people/${person.id}/erase`);
    const act = (person, action, body) =>
      teacher.ok('POST', `/instances/${person.instanceId}/recipients/${person.id}/${action}`, body);
    let teacher;

    beforeAll(async () => {
      await chalkpost.travelTo('2027-03-02T10:00Z');
      teacher = await signUp();
      await teacher.ok('PATCH', '/preferences', { emailNotifications: true, weeklyReports: true });
    });

    /** Everything of theirs has `word` in it. */
    async function handsIn(word) {
      const person = await teacher.addPerson(`${word} Lee`, { email: `${word}@home.example` });
      const instanceId = await teacher.send({ personId: person.id });
      const { link } = await inbox().waitFor(person.email);
      await postForm(link, { answer: `${word} answer`, files: new File([`${word} bytes`], `${word}.txt`) });
      await chalkpost.settle();
      return { ...person, instanceId, link, trace: new RegExp(word, 'i') };
    }

    it('leaves no trace of them, and all of a sibling at the same address', async () => {
      const home = 'family@home.example';
      const mia = await teacher.addPerson('Xanthe Lee', {
        email: 'xanthe@old.example',
        notes: 'Xanthe note',
      });
      await teacher.ok('PATCH', `/people/${mia.id}`, {
        email: home,
        guardianEmail: 'xanthes-gran@home.example',
      });
      const leo = await teacher.addPerson('Leo Lee', { email: home });
      const groupId = await teacher.create('/groups', { name: 'Year 7', memberIds: [mia.id, leo.id] });
      const [first, second, third] = [
        await teacher.send({ groupId }),
        await teacher.send({ groupId }),
        await teacher.send({ groupId, dueDate: '2027-03-04' }),
      ];
      await chalkpost.settle();
      const linkOf = async ({ id }, instanceId) =>
        (await inbox().all()).find(({ messageId }) => messageId.includes(`${instanceId}.${id}.0.homework@`))
          .link;
      const [link, leosLink] = [await linkOf(mia, first), await linkOf(leo, third)];
      const files = (name) => new File([`${name} bytes`], `${name}.txt`);
      await postForm(link, { answer: 'Xanthe answer', files: files('xanthe') });
      await handIn(await linkOf(mia, second), 'Xanthe again');
      await postForm(await linkOf(mia, third), {
        intent: 'draft',
        answer: 'Xanthe draft',
        files: files('xanthe-draft'),
      });
      await recordReply(chalkpost, teacher, first, mia, 'Xanthe reply');
      await wait(21);
      await act({ ...mia, instanceId: second }, 'review', { feedback: 'Well done, Xanthe', score: 7 });
      await postForm(leosLink, { answer: 'Leo answer', files: files('leo') });
      await wait(21);
      await chalkpost.travelTo('2027-03-08T09:00Z');
      const [
        {
          files: [file],
        },
      ] = await teacher.list(`/submissions?instanceId=${first}`);
      const mailbox = await inbox().all();
      const naming = mailbox.filter((mail) => /xanthe/i.test(JSON.stringify(mail)));
      for (const kind of ['homework@', 'homework.guardian@', 'forward@', 'hand-ins@', 'weekly-report@'])
        expect(naming.map(({ messageId }) => messageId).join()).toContain(`.${kind}`);
      expect(await placesWith(/xanthe/i, teacher)).toEqual([
        'export',
        'files',
        'mailbox',
        ...['attempt_events', 'files', 'mails', 'people', 'recipients', 'replies', 'submissions'].map(
          (name) => `reads.${name}`,
        ),
      ]);

      expect(await erase(mia)).toMatchObject({ status: 200, body: { id: mia.id } });

      expect(await placesWith(/xanthe/i, teacher)).toEqual([]);
      const history = await teacher.list(`/history?personId=${mia.id}&type=PersonAdded`);
      expect(history).toMatchObject([{ description: 'Ada Byron added Erased person' }]);
      const ids = (mails) => mails.map(({ messageId }) => messageId);
      expect(ids(await inbox().all())).toEqual(ids(mailbox.filter((mail) => !naming.includes(mail))));
      expect((await openPage(link)).status).toBe(404);
      expect((await teacher.call('GET', `/files/${file.id}`)).status).toBe(404);
      expect((await openPage(leosLink)).text).toContain('Leo answer');
      expect(await placesWith(/leo bytes/)).toEqual(['files']);
      expect(await teacher.list(`/instances/${first}/recipients`)).toContainEqual(
        expect.objectContaining({ personId: mia.id, fullName: 'Erased person', email: '', status: 'done' }),
      );
      expect((await teacher.list('/activity?limit=200')).map(({ description }) => description)).toContain(
        'Erased person handed in "Fractions"',
      );
      expect(await teacher.get('/dashboard')).toMatchObject({ people: 1, pendingSubmissions: 1 });
      await expectSameWhenRebuilt();
      expect(await chalkpost.sql(`select from due_work where key like '%${mia.id}%'`)).toEqual([]);

      const head = await chalkpost.head();
      expect((await erase(mia)).status).toBe(200);
      expect(await chalkpost.head()).toBe(head);
      expect(errors()).toEqual([]);
    });

    it('finds and erases someone who was deleted before', async () => {
      const person = await handsIn('Yevgenia');
      await teacher.ok('DELETE', `/people/${person.id}`);
      expect(await teacher.list('/people/deleted?search=yev')).toMatchObject([
        { id: person.id, email: person.email },
      ]);
      expect((await erase(person)).status).toBe(200);
      expect(await teacher.list('/people/deleted')).toEqual([]);
      expect(await placesWith(person.trace)).toEqual([]);
    });

    it.each([
      ['Quillon', KeyRing, 'erase'],
      ['Quirina', FileStore, 'deleteAll'],
    ])('is finished by the notifier when a step fails (%s)', async (word, part, step) => {
      const person = await handsIn(word);
      const failing = jest
        .spyOn(chalkpost.part(part), step)
        .mockRejectedValue(new StoreUnavailable('A store', undefined));
      expect((await erase(person)).status).toBe(202);
      expect((await openPage(person.link)).status).toBe(404);
      expect(await placesWith(person.trace)).toContain('files');
      await chalkpost.restart();
      failing.mockRestore();
      await wait(1);
      expect(await placesWith(person.trace)).toEqual([]);
    });

    it('is finished at the start if a backup caught the tombstone and no event', async () => {
      const person = await handsIn('Zebedee');
      await chalkpost.sql(`update keys set wrapped = null where owner = '${person.id}'`);
      await school(chalkpost).loseAllThatIsDerived();
      await until('the files are gone', async () => (await placesWith(person.trace)).length === 0);
      await expectSameWhenRebuilt();
      expect(await teacher.list('/people/deleted')).toEqual([]);
    });

    it('drops what is recorded between the request and the tombstone', async () => {
      const person = await handsIn('Wilhelmina');
      const keys = chalkpost.part(KeyRing);
      const { erase: bury } = keys;
      let recorded;
      const overtaken = jest.spyOn(keys, 'erase').mockImplementation(async (id) => {
        await (recorded ??= recordReply(
          chalkpost,
          teacher,
          person.instanceId,
          person,
          'Wilhelmina late',
        ).then(() =>
          until('it is shown', async () => (await placesWith(/Wilhelmina late/)).includes('reads.replies')),
        ));
        return bury.call(keys, id);
      });
      await erase(person);
      overtaken.mockRestore();
      await expectSameWhenRebuilt();
      expect(await placesWith(person.trace)).toEqual([]);
    });

    it('stores nothing of what processes that have not heard of it go on to write', async () => {
      const person = await handsIn('Ottoline');
      const { database, log, clock } = chalkpost.part(PARTS);
      const deaf = await KeyRing.open(
        { sql: database.sql, listen: async () => undefined },
        chalkpost.part(Secret),
      );
      await deaf.find([person.id]);
      await erase(person);

      const before = await chalkpost.head();
      const codec = new Codec(deaf, contexts.catalog);
      const origin = systemOrigin({ teacher: teacher.id, correlationId: 'test', causationId: 'test' });
      const data = { personId: person.id, redoBy: null, notify: false };
      const late = { type: 'WorkReviewed', data, personal: { feedback: 'Ottoline did well', score: 1 } };
      await new Streams(log, codec, clock).execute(instanceStream, person.instanceId, origin, () => [late]);
      const stored = (await log.readAll(before, 100)).filter(({ type }) => type === 'WorkReviewed');
      expect(await codec.open(stored)).toMatchObject([late]);
      expect(await codec.openAfresh(stored)).toMatchObject([{ personal: null }]);

      const key = { teacher: teacher.id, personId: person.id, id: 'late' };
      await storeFile(
        chalkpost.part(FileStore),
        key,
        'late.txt',
        Readable.from([Buffer.from('Ottoline upload')]),
      );
      await chalkpost.part(Mailer).send({
        id: 'late',
        about: [teacher.id, person.id],
        senderName: 'Ada',
        to: { name: '', address: person.email },
        letter: { subject: 'Late', greeting: 'Hi Ottoline,', lead: 'Late.' },
      });
      await expectSameWhenRebuilt();
      expect(await placesWith(person.trace)).toEqual([]);
    });

    it('reaches the tables of a rebuild, whether that goes on or was cut off', async () => {
      const [first, second] = [await handsIn('Isolde'), await handsIn('Tristram')];
      const { database, log, codec } = chalkpost.part(PARTS);
      let erasing;
      const overtaken = {
        openAfresh: async (stored) => {
          const events = await codec.openAfresh(stored);
          await (erasing ??= erase(first));
          return events;
        },
      };
      await rebuildReadTables(
        { readTables: contexts.readTables, database, log, codec: overtaken },
        () => undefined,
      );
      expect(await placesWith(first.trace)).toEqual([]);

      await chalkpost.settle();
      const failing = jest.spyOn(ReadTables.prototype, 'analyze').mockRejectedValue(new Error('Cut off'));
      await expect(
        rebuildReadTables({ readTables: contexts.readTables, database, log, codec }, () => undefined),
      ).rejects.toThrow('Cut off');
      failing.mockRestore();
      expect(await placesWith(second.trace)).toContain('reads_next.people');
      await erase(second);
      await chalkpost.settle();
      expect(await placesWith(second.trace)).toEqual([]);
    });

    it('needs only its first event, and lets the same person be added afresh', async () => {
      const person = await handsIn('Peregrine');
      for (const type of ['PersonDeleted', 'ErasureRequested'])
        await append(teacher, rosterStream, undefined, { type, data: { personId: person.id } });
      await chalkpost.settle();
      expect(await placesWith(person.trace)).toEqual([]);
      const again = await teacher.addPerson(person.fullName, { email: person.email });
      expect(await teacher.get(`/people/${again.id}`)).toMatchObject({ assignmentCount: 0 });
    });
  },
  WITH_LOCAL_MAILBOX,
);
