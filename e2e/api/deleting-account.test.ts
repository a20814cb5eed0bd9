import { deletionStream } from '@chalkpost/accounts';
import { Secret } from '@chalkpost/config';
import { contexts } from '@chalkpost/contexts';
import { Codec, KeyRing, Streams, systemOrigin } from '@chalkpost/event-store';
import { PARTS } from '@chalkpost/host';
import { addPerson, rosterStream } from '@chalkpost/roster';
import { handIn, openPage, PASSWORD, until, Visitor } from '@chalkpost/testing';
import { describeOnServer } from '../support/installation';
import { newBrowser } from '../support/push-stand-in';
import { school } from '../support/school';
import { postForm, storedFiles, upload } from '../support/students-side';
import { traces, WITH_LOCAL_MAILBOX } from '../support/traces';
import { openCheckout, pay, subscribe, turnBillingOn } from '../support/with-stripe';
import { recordReply } from '../support/without-an-inbox';

describeOnServer(
  'deleting an account',
  (chalkpost) => {
    const { inbox, signUp, placesWith, expectSameWhenRebuilt, errors } = traces(chalkpost);
    const { append, wait, loseAllThatIsDerived } = school(chalkpost);
    turnBillingOn(chalkpost);

    const ROUTE = '/api/auth/delete-account';
    const remove = (teacher) => teacher.call('POST', ROUTE, { password: PASSWORD });
    const statusOf = ({ id }) => chalkpost.stripe.subscriptions.get(id).status;
    const finished = ({ id }) =>
      until(
        'it is deleted',
        async () => (await chalkpost.part(Streams).read(deletionStream, id, id)) === 'AccountDeleted',
      );

    /** A checkpoint names the last event that was read, and a marker keeps the deletion through a restore. */
    async function expectOnlyTheIdOf({ id }) {
      const places = await placesWith(new RegExp(id));
      expect(places.filter((place) => !place.endsWith('checkpoint'))).toEqual([
        'files',
        'public.events',
        'public.keys',
      ]);
      expect((await storedFiles(chalkpost)).filter((path) => path.includes(id))).toEqual([]);
    }

    /** Everything of theirs has `word` in it. */
    async function teaching(word) {
      const teacher = await signUp({ name: `${word} Byron` });
      const person = await teacher.addPerson(`${word} Lee`);
      const { id: sheet } = await upload(teacher, `${word}.txt`, `${word} sheet`);
      const assignmentId = await teacher.create('/assignments', {
        title: word,
        instructions: word,
        attachmentIds: [sheet],
      });
      const groupId = await teacher.create('/groups', { name: word, memberIds: [person.id] });
      const instanceId = await teacher.send({ assignmentId, groupId });
      const { link } = await inbox().waitFor(person.email);
      const trace = new RegExp(`${word}|${teacher.email}|${person.email}`);
      return Object.assign(teacher, { person, assignmentId, groupId, instanceId, link, trace });
    }

    it('takes the password and a browser’s session', async () => {
      const teacher = await signUp();
      const { key } = await teacher.ok('POST', '/api/auth/api-key/create', { name: 'Script' });
      const { token } = await teacher.get('/api/auth/token');
      const head = await chalkpost.head();
      for (const body of [{}, { password: 'a guess' }])
        expect(await teacher.call('POST', ROUTE, body)).toMatchObject({
          status: 400,
          body: { code: 'INVALID_PASSWORD' },
        });
      for (const headers of [{}, { 'x-api-key': key }, { authorization: `Bearer ${token}` }])
        expect(
          (await new Visitor(chalkpost.url).call('POST', ROUTE, { password: PASSWORD }, headers)).status,
        ).toBe(401);
      expect(await chalkpost.head()).toBe(head);
    });

    it('ends all of it at once, and touches nobody else', async () => {
      const [teacher, other] = [await teaching('Xylander'), await teaching('Bystander')];
      const { person, assignmentId, groupId, instanceId, link } = teacher;
      const [subscription, others] = [await subscribe(chalkpost, teacher), await subscribe(chalkpost, other)];
      await postForm(link, { answer: 'Xylander answer', files: new File(['Xylander bytes'], 'work.txt') });
      await recordReply(chalkpost, teacher, instanceId, person, 'Xylander reply');
      await teacher.send({ assignmentId, groupId, scheduledSendDate: '2098-01-01' });
      const planId = await teacher.create('/plans', { name: 'Xylander plan', steps: [{ assignmentId }] });
      await teacher.create(`/plans/${planId}/assign`, { groupId, startDate: '2098-01-01' });
      await teacher.ok('PUT', '/push-subscription', newBrowser().subscription);
      await teacher.ok('POST', '/api/auth/request-password-reset', { email: teacher.email });
      await teacher.ok('POST', '/calendar-feed');
      const { url: feed } = await teacher.get('/calendar-feed');
      const { url: audit } = await teacher.ok('POST', '/auditor-links', { name: 'Xylander auditor' });
      const { key } = await teacher.ok('POST', '/api/auth/api-key/create', { name: 'Xylander script' });
      const { token } = await teacher.get('/api/auth/token');
      const ways = [
        { cookie: teacher.cookie },
        ...[key, token, new URL(audit).hash.slice(1)].map((each) => ({ authorization: `Bearer ${each}` })),
      ];
      const answers = () =>
        Promise.all([
          ...ways.map(
            async (headers) =>
              (await new Visitor(chalkpost.url).call('GET', '/history', undefined, headers)).status,
          ),
          ...[link, feed].map(async (url) => (await openPage(url)).status),
        ]);
      expect(await answers()).toEqual([200, 200, 200, 200, 200, 200]);
      await chalkpost.settle();
      const othersPlaces = await placesWith(other.trace);

      expect(await remove(teacher)).toMatchObject({ status: 200, body: { finished: true } });

      expect([statusOf(subscription), statusOf(others), chalkpost.stripe.refunds.size]).toEqual([
        'canceled',
        'active',
        0,
      ]);
      expect(await answers()).toEqual([401, 401, 401, 401, 404, 404]);
      expect(await placesWith(teacher.trace)).toEqual([]);
      await wait(25 * 60);
      await expectOnlyTheIdOf(teacher);
      expect(await chalkpost.sql(`select wrapped from keys where teacher = '${teacher.id}'`)).toEqual([
        { wrapped: null },
        { wrapped: null },
      ]);
      await expectSameWhenRebuilt();
      await loseAllThatIsDerived();
      await expectOnlyTheIdOf(teacher);
      expect(await placesWith(other.trace)).toEqual(othersPlaces);
      expect((await handIn(other.link, 'Still works')).status).toBe(200);
      expect(errors()).toEqual([]);

      const again = new Visitor(chalkpost.url);
      const credentials = { name: 'Ada', email: teacher.email, password: 'another long password' };
      await again.ok('POST', '/api/auth/sign-up/email', credentials);
      await again.call('GET', (await inbox().waitFor(teacher.email)).link);
      await again.ok('POST', '/api/auth/sign-in/email', credentials);
      expect((await again.get('/profile')).id).not.toBe(teacher.id);
      expect(await again.list('/people')).toEqual([]);
    });

    it('does the rest while Stripe is away, and ends the subscription when it is back', async () => {
      const teacher = await teaching('Yorick');
      const subscription = await subscribe(chalkpost, teacher);
      chalkpost.stripe.setAway(true);
      expect(await remove(teacher)).toMatchObject({ status: 200, body: { finished: false } });
      await expectSameWhenRebuilt();
      expect(await placesWith(teacher.trace)).toEqual([]);
      expect(statusOf(subscription)).toBe('active');
      chalkpost.stripe.setAway(false);
      await wait(2);
      await finished(teacher);
      expect(statusOf(subscription)).toBe('canceled');
    });

    it('closes an open checkout, and refunds one that is paid before it could', async () => {
      const { stripe } = chalkpost;
      const [early, late] = [await signUp(), await signUp()];
      const [closed, paid] = [await openCheckout(early), await openCheckout(late)];
      await remove(early);
      await expect(stripe.pay(closed)).rejects.toThrow('expired');

      stripe.setAway(true);
      await remove(late);
      stripe.setAway(false);
      const { subscription: id } = stripe.sessions.get(await pay(chalkpost, paid));
      await stripe.webhooks.settled();
      expect([statusOf({ id }), stripe.refunds.size]).toEqual(['canceled', 1]);
    });

    it('is finished after a crash that left only the first event', async () => {
      const teacher = await teaching('Zacharias');
      await append(teacher, deletionStream, undefined, { type: 'AccountDeletionRequested', data: {} });
      await chalkpost.restart();
      await wait(1);
      await finished(teacher);
      await chalkpost.settle();
      expect(await placesWith(teacher.trace)).toEqual([]);
    });

    it('is finished at the start if a backup caught the tombstones and no event', async () => {
      const teacher = await teaching('Quentin');
      await chalkpost.sql(`update keys set wrapped = null where teacher = '${teacher.id}'`);
      await loseAllThatIsDerived();
      await wait(1);
      await finished(teacher);
      await expectSameWhenRebuilt();
      expect(await placesWith(teacher.trace)).toEqual([]);
    });

    it('takes no more commands, and keeps nothing of one from a process that has not heard', async () => {
      const teacher = await signUp();
      const { database, log, clock, streams } = chalkpost.part(PARTS);
      const keys = await KeyRing.open(
        { sql: database.sql, listen: async () => undefined },
        chalkpost.part(Secret),
      );
      await keys.erasedTeachers([teacher.id]);
      await remove(teacher);

      const origin = systemOrigin({ teacher: teacher.id, correlationId: 'test', causationId: 'test' });
      const details = { fullName: 'Ulysses', email: 'u@home.example', notes: null, guardianEmail: null };
      const add = (by) =>
        by.execute(rosterStream, teacher.id, origin, (roster) =>
          addPerson(roster, crypto.randomUUID(), details),
        );
      await expect(add(streams)).rejects.toThrow('Account not found');
      expect((await add(new Streams(log, new Codec(keys, contexts.catalog), clock))).events).toHaveLength(1);
      await expectSameWhenRebuilt();
      expect(
        await chalkpost.sql(`select from keys where teacher = '${teacher.id}' and wrapped is not null`),
      ).toEqual([]);
      expect(await placesWith(/Ulysses/)).toEqual([]);
    });
  },
  WITH_LOCAL_MAILBOX,
);
