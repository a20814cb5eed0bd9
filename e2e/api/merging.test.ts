import { handIn, openPage } from '@chalkpost/testing';
import { strFromU8, unzipSync } from 'fflate';
import { describeOnServer } from '../support/installation';
import { postForm } from '../support/students-side';
import { traces, WITH_LOCAL_MAILBOX } from '../support/traces';
import { recordReply } from '../support/without-an-inbox';

describeOnServer(
  'merging two people',
  (chalkpost) => {
    const { inbox, signUp, placesWith, expectSameWhenRebuilt, errors } = traces(chalkpost);
    const merge = (double, kept) =>
      teacher.call('POST', `/people/${double.id}/merge`, { intoPersonId: kept.id });
    const mailsOf = async ({ id }, instanceId) =>
      (await inbox().all()).filter(({ messageId }) =>
        RegExp(`${instanceId}.${id}.\\d+.homework@`).test(messageId),
      );
    const linkOf = async (person, instanceId) => (await mailsOf(person, instanceId))[0].link;
    const recipientsOf = (instanceId) => teacher.list(`/instances/${instanceId}/recipients`);
    const about = (instanceId, { id }) => `/instances/${instanceId}/recipients/${id}`;
    const file = (name) => new File([`${name} bytes`], `${name}.txt`);
    let teacher;

    async function send(terms) {
      const id = await teacher.send(terms);
      await chalkpost.settle();
      return id;
    }

    beforeAll(async () => {
      await chalkpost.travelTo('2027-03-02T10:00Z');
      teacher = await signUp();
    });

    it('keeps the work, marks, drafts, files and links of both, and erases both as one', async () => {
      const email = 'xanthe@home.example';
      const kept = await teacher.addPerson('Xanthe Lee', { email, notes: 'Xanthe sits in front' });
      const double = await teacher.addPerson('Xanthe Lea', {
        email,
        notes: 'Xanthe plays the oboe',
        guardianEmail: 'xanthes-gran@home.example',
        externalId: 'S-17',
      });
      const shared = await teacher.create('/groups', { name: 'Year 7', memberIds: [kept.id, double.id] });
      const choir = await teacher.create('/groups', { name: 'Choir', memberIds: [double.id] });
      const both = await send({ groupId: shared });
      const drafted = await send({ groupId: shared });
      const marked = await send({ groupId: choir });
      const scheduled = await send({ personId: double.id, scheduledSendDate: '2027-03-05' });
      await handIn(await linkOf(kept, both), 'Xanthe first');
      await teacher.ok('POST', `${about(both, kept)}/review`, { feedback: 'Xanthe, more', score: 4 });
      await chalkpost.travelTo('2027-03-02T11:00Z');
      const link = await linkOf(double, both);
      await postForm(link, { answer: 'Xanthe second', files: file('xanthe') });
      await handIn(await linkOf(double, marked), 'Xanthe sings');
      const original = await recordReply(chalkpost, teacher, marked, double, 'Xanthe reply');
      await teacher.ok('POST', `${about(marked, double)}/review`, { score: 9 });
      const draftLink = await linkOf(kept, drafted);
      await postForm(draftLink, { intent: 'draft', answer: 'Xanthe began' });
      await postForm(await linkOf(double, drafted), {
        intent: 'draft',
        answer: 'Xanthe went on',
        files: file('xanthe-draft'),
      });

      expect(await merge(double, kept)).toMatchObject({ status: 200, body: { id: kept.id } });

      expect(await teacher.list('/people')).toMatchObject([
        {
          id: kept.id,
          fullName: 'Xanthe Lee',
          notes: 'Xanthe sits in front\n\nXanthe plays the oboe',
          guardianEmail: 'xanthes-gran@home.example',
          externalId: 'S-17',
          groupCount: 2,
        },
      ]);
      expect(await teacher.list('/people/deleted')).toEqual([]);
      expect(await recipientsOf(both)).toMatchObject([
        { personId: kept.id, status: 'submitted', score: null },
      ]);
      expect(await teacher.get(`/instances/${both}`)).toMatchObject({ recipientCount: 1, submittedCount: 1 });
      expect(await teacher.list(`${about(both, kept)}/attempts`)).toMatchObject([
        { number: 1, answer: 'Xanthe first', feedback: 'Xanthe, more', score: 4 },
        { number: 2, answer: 'Xanthe second', feedback: null },
      ]);
      expect(await recipientsOf(marked)).toMatchObject([{ personId: kept.id, status: 'done', score: 9 }]);
      expect((await teacher.get(`/gradebook?groupId=${choir}`)).items).toMatchObject([
        { personId: kept.id, marks: [{ score: 9 }] },
      ]);
      expect(await teacher.list(`/replies?instanceId=${marked}`)).toMatchObject([
        { personId: kept.id, original: { id: original } },
      ]);
      expect((await teacher.get(`/originals/${original}`)).text).toBe('Xanthe reply');
      expect(
        (await teacher.list(`/history?personId=${kept.id}`)).map(({ description }) => description),
      ).toEqual(
        expect.arrayContaining(['Ada Byron added Xanthe Lea', 'Ada Byron merged Xanthe Lea into Xanthe Lee']),
      );

      // Each file is still found, after it has been handed in again by the kept person.
      expect((await openPage(link)).text).toMatch(
        /Xanthe first[^]*Xanthe second|Xanthe second[^]*Xanthe first/,
      );
      expect((await openPage(draftLink)).text).toContain('Xanthe began\n\nXanthe went on');
      await handIn(link, 'Xanthe third');
      await handIn(draftLink, 'Xanthe is done');
      for (const [instanceId, page, name] of [
        [both, link, 'xanthe'],
        [drafted, draftLink, 'xanthe-draft'],
      ]) {
        const [{ files }] = await teacher.list(`/submissions?instanceId=${instanceId}`);
        expect((await teacher.call('GET', `/files/${files[0].id}`)).text).toBe(`${name} bytes`);
        expect((await openPage(`${page}/files/${files[0].id}`)).text).toBe(`${name} bytes`);
      }
      const zip = await fetch(`${chalkpost.url}/api/v1/people/${kept.id}/export`, {
        headers: { cookie: teacher.cookie },
      });
      const exported = unzipSync(new Uint8Array(await zip.arrayBuffer()));
      expect(Object.keys(exported)).toEqual(
        expect.arrayContaining(['files/xanthe.txt', 'files/xanthe-draft.txt', 'files/whole-mail.eml']),
      );
      expect(JSON.parse(strFromU8(exported['person.json'])).doubles).toMatchObject([
        { fullName: 'Xanthe Lea' },
      ]);

      await chalkpost.travelTo('2027-03-05T12:00Z');
      expect(await recipientsOf(scheduled)).toMatchObject([{ personId: kept.id, delivery: 'sent' }]);
      const head = await chalkpost.head();
      expect((await merge(double, kept)).status).toBe(200);
      expect(await chalkpost.head()).toBe(head);
      await expectSameWhenRebuilt();

      await teacher.ok('POST', `/people/${kept.id}/replace-links`);
      expect((await openPage(link)).status).toBe(404);
      expect((await teacher.call('POST', `/people/${double.id}/erase`)).body.code).toBe('person-merged');
      await teacher.ok('POST', `/people/${kept.id}/erase`);
      expect(await placesWith(/xanthe/i, teacher)).toEqual([]);
      await expectSameWhenRebuilt();
      expect(errors()).toEqual([]);
    });

    it('ends the links that went to another address, and mails the open homework to the one that is kept', async () => {
      const [first, second, third] = [
        await teacher.addPerson('Leo Park', { email: 'leo@first.example' }),
        await teacher.addPerson('Leo Park', { email: 'leo@second.example' }),
        await teacher.addPerson('Leo Parks', { email: 'leo@second.example' }),
      ];
      const instanceId = await send({ personId: first.id });

      await merge(first, second);
      await chalkpost.settle();
      await merge(second, third);
      await chalkpost.settle();

      expect((await openPage(await linkOf(first, instanceId))).status).toBe(404);
      expect(await mailsOf(third, instanceId)).toEqual([]);
      await handIn(await linkOf(second, instanceId), 'Three quarters');
      expect(await recipientsOf(instanceId)).toMatchObject([{ personId: third.id, status: 'submitted' }]);
      expect(await teacher.list(`/mails?personId=${third.id}`)).toHaveLength(2);
      expect((await merge(third, third)).status).toBe(400);
      expect((await merge(third, first)).status).toBe(404);
      await expectSameWhenRebuilt();
    });
  },
  WITH_LOCAL_MAILBOX,
);
