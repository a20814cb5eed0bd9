import { samplePicture } from '@chalkpost/testing';
import { annotating } from './annotating';
import { postForm, upload } from './students-side';
import { recordReply } from './without-an-inbox';

/**
 * Gives a teacher one new thing of every kind that a route can name, with `word` in all their texts, and returns the
 * ids by kind. With `kinds`, it makes only those and what they are made from. Without, it hands nothing in.
 */
export async function makeOneOfEach(chalkpost, teacher, word, kinds?) {
  const made = {};
  const one = async (kind) => {
    if (!makers[kind]) throw new Error(`Say in one-of-each.ts how to make one of ${kind}`);
    return (made[kind] ??= await makers[kind]());
  };
  const person = async () => teacher.get(`/people/${await one('people')}`);
  const send = async (terms = {}) =>
    teacher.send({ assignmentId: await one('assignments'), groupId: await one('groups'), ...terms });

  const makers = {
    people: async () => (await teacher.addPerson(`${word} person`)).id,
    groups: async () =>
      teacher.create('/groups', { name: `${word} group`, memberIds: [await one('people')] }),
    assignments: () =>
      teacher.create('/assignments', { title: `${word} title`, instructions: `${word} instructions` }),
    async instances() {
      const id = await send();
      await chalkpost.settle();
      return id;
    },
    async link() {
      await one('instances');
      return (await chalkpost.mail.waitFor((await person()).email)).link;
    },
    scheduled: () => send({ scheduledSendDate: '2098-01-01' }),
    'saved-comments': () => teacher.create('/saved-comments', { text: `${word} comment` }),
    rubrics: () =>
      teacher.create('/rubrics', { name: `${word} rubric`, items: [{ text: 'Clear', points: 1 }] }),
    'auditor-links': () => teacher.create('/auditor-links', { name: `${word} auditor` }),
    files: async () =>
      (await teacher.call('POST', `/files?name=${word}.txt`, word, { 'content-type': 'text/plain' })).body.id,
    async logos() {
      const { id } = await upload(teacher, 'logo.png', samplePicture);
      await teacher.ok('PATCH', '/branding', { logoId: id });
      await teacher.ok('PATCH', '/templates', { homework: { signOff: `${word} sign-off` } });
      return id;
    },
    plans: async () =>
      teacher.create('/plans', { name: `${word} plan`, steps: [{ assignmentId: await one('assignments') }] }),
    runs: async () =>
      teacher.create(`/plans/${await one('plans')}/assign`, {
        groupId: await one('groups'),
        startDate: '2098-01-01',
      }),
    originals: async () =>
      recordReply(chalkpost, teacher, await one('instances'), await person(), `${word} reply`),
    async workFiles() {
      await postForm(await one('link'), { files: new File([samplePicture], `${word}.png`) });
      await chalkpost.settle();
      return (await teacher.list(`/submissions?instanceId=${await one('instances')}`))[0].files[0].id;
    },
    feedbackFiles: async () =>
      (await annotating(teacher, await one('instances'), await one('people')).attach(`${word}.txt`, word)).id,
    async worksheets() {
      const questions = [
        { id: 'sum', kind: 'number', prompt: `${word} question`, accepted: ['2'] },
        { id: 'why', kind: 'long', prompt: 'Why?' },
      ];
      const quick = { title: `${word} worksheet`, instructions: 'Answer.', type: 'worksheet', questions };
      const id = await teacher.send({ quick, personId: await one('people') });
      const [{ url }] = await teacher.list(`/instances/${id}/links`);
      await postForm(url, { 'q-why': `${word} answer` });
      return id;
    },
    otherPerson: async () => (await teacher.addPerson(`${word} other person`)).id,
    otherGroup: () => teacher.create('/groups', { name: `${word} other group` }),
    events: async () => (await teacher.list('/history?limit=1'))[0].id,
  };

  for (const kind of kinds ?? Object.keys(makers).filter((kind) => kind !== 'workFiles')) await one(kind);
  await chalkpost.settle();
  return made;
}
