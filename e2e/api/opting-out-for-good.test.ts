import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { openPage, PASSWORD, until, Visitor } from '@chalkpost/testing';
import { describeEmbedded } from '../support/installation';
import { APP_SECRET, restoreInto, restoring } from '../support/restoring';
import { postForm, sendToStudent, unsubscribeLink } from '../support/students-side';

const { steps } = restoring();

describeEmbedded(
  'after a restore beside the files that have survived',
  (chalkpost) => {
    const inData = (...names) => join(chalkpost.variables.DATA_DIR, ...names);
    const unsubscribe = ({ mail }) => postForm(unsubscribeLink(mail), { 'List-Unsubscribe': 'One-Click' });
    let ada, bob, erased, unsubscribed, returned;

    beforeAll(async () => {
      [ada, bob] = [await chalkpost.signUp(), await chalkpost.signUp()];
      erased = await sendToStudent(chalkpost, ada, {}, 'Mia Lee');
      unsubscribed = await sendToStudent(chalkpost, ada, {}, 'Leo Lee');
      returned = await sendToStudent(chalkpost, ada, {}, 'Zoe Lee');
      await postForm(erased.link, { answer: 'Mine', files: new File(['My essay'], 'essay.txt') });
      await unsubscribe(returned);
      const path = await steps(chalkpost).backUpNow();

      await ada.ok('POST', `/people/${erased.id}/erase`);
      await unsubscribe(unsubscribed);
      await postForm(returned.link, { intent: 'subscribe' });
      await bob.ok('POST', '/api/auth/delete-account', { password: PASSWORD });
      await chalkpost.stop();
      await rm(inData('postgres'), { recursive: true });
      await restoreInto(chalkpost.variables, path);
      await chalkpost.restart();
      await chalkpost.settle();
    });

    it('an erased person stays erased, with no file', async () => {
      expect((await ada.list('/people')).map(({ fullName }) => fullName).sort()).toEqual([
        'Leo Lee',
        'Zoe Lee',
      ]);
      expect((await ada.call('GET', '/history/export')).text).not.toMatch(/Mia Lee|essay/);
      expect([await erased.stored(), (await openPage(erased.link)).text.includes('Mine')]).toEqual([
        [],
        false,
      ]);
    });

    it('each reader’s last choice about mail stands', async () => {
      for (const { id } of [unsubscribed, returned]) await ada.send({ personId: id });
      await chalkpost.settle();
      expect([unsubscribed, returned].map(({ email }) => chalkpost.mail.to(email).length)).toEqual([1, 2]);
    });

    it('a deleted account stays deleted', async () => {
      const signIn = { email: bob.email, password: PASSWORD };
      const users = () => chalkpost.sql(`select from auth_users where email = '${bob.email}'`);
      await until('its sign-in is gone', async () => (await users()).length === 0);
      const answer = await new Visitor(chalkpost.url).call('POST', '/api/auth/sign-in/email', signIn);
      expect(answer.status).toBe(401);
      expect((await bob.call('GET', '/profile')).status).toBe(401);
    });

    it('the markers hold ids alone', async () => {
      const folder = inData('files', 'markers', 'opt-outs');
      const markers = await Promise.all(
        (await readdir(folder)).map((name) => readFile(join(folder, name), 'utf8')),
      );
      expect(markers).toHaveLength(4);
      expect(markers.join()).not.toMatch(/@|Lee/);
    });
  },
  { APP_SECRET },
);
