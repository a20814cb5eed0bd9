import { examine } from '@chalkpost/cli';
import { describeWith, handIn, uniqueAddress } from '@chalkpost/testing';
import { describeOnServer } from '../support/installation';
import { startPushStandIn } from '../support/push-stand-in';
import { APP_SECRET, outputOf, restoring } from '../support/restoring';
import { school } from '../support/school';
import { recordReply } from '../support/without-an-inbox';

const { newFolder, steps } = restoring();

describeWith(['openssl'], 'with a stand-in for the push service', () => {
  let service;
  beforeAll(async () => (service = await startPushStandIn(await newFolder())));
  afterAll(() => service.stop());

  describeOnServer(
    'mail that fell due between a backup and the first start after its restore',
    (chalkpost) => {
      const { backUpNow, startAgainFrom, heldMail } = steps(chalkpost);
      const { loseAllThatIsDerived } = school(chalkpost);
      const people = {};
      let [ada, browser, path, scheduled] = [];

      /** What has left since the last call, by whom it went to. */
      function takeSent() {
        const names = { [ada.email]: 'ada' };
        for (const [name, { email, guardianEmail }] of Object.entries(people))
          Object.assign(names, { [email]: name, [guardianEmail]: `${name}'s guardian` });
        const mails = chalkpost.mail.received.splice(0).map(({ recipients }) => names[recipients[0]]);
        return [...mails, ...browser.received.splice(0).map(() => 'push')].sort();
      }

      async function restoreOnMonday() {
        await chalkpost.stop();
        chalkpost.clock.set('2027-03-08T12:00Z');
        await startAgainFrom(path, { DATABASE_URL: await chalkpost.postgres.createDatabase() });
        await chalkpost.settle();
      }

      beforeAll(async () => {
        await chalkpost.travelTo('2027-03-05T10:00Z');
        ada = await chalkpost.signUp();
        browser = service.addBrowser();
        await ada.ok('PUT', '/push-subscription', browser.subscription);
        await ada.ok('PATCH', '/preferences', {
          emailNotifications: true,
          pushNotifications: true,
          weeklyReports: true,
        });
        for (const name of [
          'scheduled',
          'copied',
          'reminded',
          'repeated',
          'handedIn',
          'reviewed',
          'later',
          'fresh',
        ]) {
          const hasGuardian = name === 'scheduled' || name === 'copied';
          people[name] = await ada.addPerson(
            name,
            hasGuardian ? { guardianEmail: uniqueAddress('guardian') } : {},
          );
        }
        const send = (name, terms = {}) =>
          ada.send({ personId: people[name].id, remindersEnabled: false, ...terms });
        scheduled = await send('scheduled', { scheduledSendDate: '2027-03-06' });
        await send('later', { scheduledSendDate: '2027-03-09' });
        await send('reminded', { remindersEnabled: true, reminderFrequencyDays: 2, dueDate: '2027-03-20' });
        const assignmentId = await ada.create('/assignments', { title: 'Maps', instructions: 'Draw one.' });
        await ada.create('/repeats', {
          assignmentId,
          personId: people.repeated.id,
          weekdays: [6],
          startDate: '2027-03-06',
          endDate: '2027-03-07',
          remindersEnabled: false,
        });
        const [handedIn, reviewed] = [await send('handedIn'), await send('reviewed')];
        for (const name of ['handedIn', 'reviewed'])
          await handIn((await chalkpost.mail.waitFor(people[name].email)).link, 'Done');
        await chalkpost.settle();

        // These are owed at the backup, since the mail server is putting them off.
        chalkpost.mail.refuse = (address) => (address === people.copied.email ? undefined : '451 Try later');
        await send('copied');
        await recordReply(chalkpost, ada, handedIn, people.handedIn, 'A question');
        await ada.ok('POST', `/instances/${reviewed}/recipients/${people.reviewed.id}/review`, {
          feedback: 'Good',
        });
        path = await backUpNow();
        await chalkpost.stop();
        chalkpost.mail.refuse = undefined;
        takeSent();
      });

      it('is held, counted and reported, through a restart, until it is released', async () => {
        await restoreOnMonday();
        await loseAllThatIsDerived();
        expect(takeSent()).toEqual([]);
        expect((await heldMail()).output.match(/(?<=^ +)\d.*/gm)).toEqual([
          '1  Copies for guardians',
          '1  Replies to forward to teachers',
          '2  Homework for students',
          '1  Feedback, new due dates and cancellations',
          '1  Pushes for teachers',
          '1  Reminders',
          '2  Other mail for teachers',
        ]);
        expect(chalkpost.running.greeting).toContain('Run "chalkpost held-mail"');
        const doctor = () => outputOf((print) => examine(chalkpost.variables, print));
        expect(await doctor()).toEqual({
          succeeded: true,
          output: expect.stringContaining('NOTE  Held mail: 9 held'),
        });

        expect((await heldMail('release')).succeeded).toBe(true);
        await chalkpost.settle();
        expect(takeSent()).toEqual([
          ...['ada', 'ada', 'ada', "copied's guardian", 'push', 'reminded', 'repeated', 'reviewed'],
          ...['scheduled', "scheduled's guardian"],
        ]);
        expect(await heldMail('discard')).toEqual({
          succeeded: false,
          output: expect.stringContaining('it was released'),
        });
        expect((await doctor()).output).not.toContain('Held mail');
      });

      it('keeps nothing waiting that a teacher causes afterwards, or that falls due later', async () => {
        await restoreOnMonday();
        const { fresh } = people;
        await ada.send({ personId: fresh.id, remindersEnabled: false });
        // This morning's sending time has passed, but nobody had asked for it then.
        const [{ id: assignmentId }] = (await ada.list('/assignments')).filter(
          ({ title }) => title === 'Maps',
        );
        const planId = await ada.create('/plans', { name: 'Term', steps: [{ assignmentId }] });
        await ada.create(`/plans/${planId}/assign`, { personId: fresh.id, startDate: '2027-03-08' });
        await ada.ok('POST', `/instances/${scheduled}/recipients/${people.scheduled.id}/resend`);
        await chalkpost.settle();
        expect(takeSent()).toEqual(['fresh', 'fresh', 'scheduled', "scheduled's guardian"]);

        await chalkpost.travelTo('2027-03-09T12:00Z');
        expect(takeSent()).toEqual(['later', 'reminded']);
      });

      it('stays discarded through a rebuild, and the teacher sees that and can resend', async () => {
        await restoreOnMonday();
        expect((await heldMail('discard')).succeeded).toBe(true);
        await chalkpost.settle();
        // The outcomes are in the log, so they need no hold to last.
        await chalkpost.sql('delete from restore');
        await loseAllThatIsDerived();
        expect(takeSent()).toEqual([]);
        expect(await ada.list(`/instances/${scheduled}/recipients`)).toMatchObject([
          { status: 'pending', delivery: 'failed', deliveryFault: 'discarded' },
        ]);
        expect((await ada.list('/activity')).map(({ title }) => title)).toContain('May not have arrived');

        await ada.ok('POST', `/instances/${scheduled}/recipients/${people.scheduled.id}/resend`);
        await chalkpost.settle();
        expect(takeSent()).toEqual(['scheduled', "scheduled's guardian"]);
      });
    },
    { APP_SECRET },
  );
});
