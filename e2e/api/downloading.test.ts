import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { verifyExport } from '@chalkpost/audit';
import { handIn } from '@chalkpost/testing';
import { describeEmbedded } from '../support/installation';
import { newBrowser } from '../support/push-stand-in';
import { postForm, storedFiles, upload } from '../support/students-side';
import { unzipDownload } from '../support/unzip-download';
import { recordReply } from '../support/without-an-inbox';

describeEmbedded('a download', (chalkpost) => {
  let teacher;
  let mia;
  let leo;
  let eves;

  const download = (path) => unzipDownload(teacher, path);

  beforeAll(async () => {
    teacher = await chalkpost.signUp();
    eves = await (await chalkpost.signUp({ name: 'Eve Other' })).addPerson('Pupil of Eve');
    const { groupId, students } = await teacher.addClass(['Mia/../Lee', 'Leo Park']);
    [mia, leo] = students;
    await teacher.ok('PATCH', `/people/${mia.id}`, { notes: 'Sits in front' });
    const { id: sheet } = await upload(teacher, 'sheet.txt', 'The sheet');
    const instanceId = await teacher.send({
      groupId,
      quick: { title: 'Maps', instructions: 'Draw one.', attachmentIds: [sheet] },
    });
    const { link } = await chalkpost.mail.waitFor(mia.email);
    await postForm(link, { answer: 'First try', files: new File(['first map'], 'map?.txt') });
    await postForm(link, { answer: 'Second try', files: new File(['second map'], 'map?.txt') });
    await postForm(link, {
      intent: 'draft',
      answer: 'Private draft',
      files: new File(['private bytes'], 'CON'),
    });
    await handIn((await chalkpost.mail.waitFor(leo.email)).link, 'Answer of Leo');
    await recordReply(chalkpost, teacher, instanceId, mia, 'A reply');
    await teacher.ok('POST', `/instances/${instanceId}/recipients/${mia.id}/review`, {
      feedback: 'Well drawn',
      score: 9,
    });
    await teacher.create('/saved-comments', { text: 'Good' });
    await teacher.create('/rubrics', { name: 'Essay', items: [{ text: 'Clear', points: 1 }] });
    const { id: assignmentId } = await teacher.ok('POST', '/assignments', {
      title: 'Tables',
      instructions: 'Learn.',
    });
    const planId = await teacher.create('/plans', { name: 'Term', steps: [{ assignmentId }] });
    await teacher.create(`/plans/${planId}/assign`, { groupId, startDate: '2098-01-01' });
    await chalkpost.settle();
  });

  it('of a person has their drafts, earlier work and files, and nothing of a classmate', async () => {
    const { texts, all, json } = await download(`/people/${mia.id}/export?includeNotes=true`);
    const held = json('person');
    expect(held).toMatchObject({
      person: {
        fullName: mia.fullName,
        email: mia.email,
        notes: 'Sits in front',
        groups: [{ name: 'Year 7' }],
      },
      recipients: [{ title: 'Maps', progress: 'done', feedback: 'Well drawn', score: 9 }],
      submissions: [{ answer: 'Second try' }],
      attempts: [
        { title: 'Maps', answer: 'First try' },
        { answer: 'Second try', feedback: 'Well drawn' },
      ],
      replies: [{ from: mia.email, text: 'A reply' }],
      mails: [{ kind: 'homework', address: mia.email }, { kind: 'feedback' }],
    });
    expect(held.history.flatMap(({ personal }) => personal?.answer ?? [])).toEqual([
      'First try',
      'Second try',
    ]);
    expect(held.drafts).toMatchObject([{ answer: 'Private draft', savedAt: expect.any(String) }]);
    expect(held.history.find(({ type }) => type === 'RecipientsFixed')).toMatchObject({
      description: expect.stringContaining(mia.fullName),
      data: { personIds: [mia.id] },
      text: { instructions: 'Draw one.' },
    });
    expect(json('files').map(({ path }) => [path, texts[path]])).toEqual([
      ['files/map_.txt', 'first map'],
      ['files/map_ (2).txt', 'second map'],
      ['files/whole-mail.eml', '\r\nA reply'],
      ['files/_CON', 'private bytes'],
    ]);
    for (const other of ['Leo', leo.id, leo.email, 'ciphertext']) expect(all).not.toContain(other);
  });

  it('of the account has everything but drafts and secrets, with a history that verifies', async () => {
    const { subscription } = newBrowser();
    await teacher.ok('PUT', '/push-subscription', subscription);
    const { url } = await teacher.ok('POST', '/auditor-links', { name: 'Inspector' });
    const list = Array.from({ length: 250 }, (_, n) => `Pupil ${n} <pupil${n}@home.example>`).join('\n');
    await teacher.ok('POST', '/people/import', list);

    const { texts, all, json } = await download('/account/export');
    expect(json('account')).toMatchObject({
      email: teacher.email,
      fullName: 'Ada Byron',
      savedComments: ['Good'],
      savedRubrics: [{ name: 'Essay', items: [{ text: 'Clear', points: 1 }] }],
    });
    expect(new Set(json('people').map(({ id }) => id)).size).toBe(252);
    expect(json('groups')).toMatchObject([{ name: 'Year 7', memberIds: [mia.id, leo.id].sort() }]);
    expect(json('assignments').map(({ title }) => title)).toEqual(['Maps', 'Tables']);
    expect(json('runs')).toMatchObject([
      { planId: json('plans')[0].id, steps: [{ sendDate: '2098-01-01' }] },
    ]);
    expect(json('instances')).toMatchObject([{ title: 'Maps', attachments: [{ name: 'sheet.txt' }] }]);
    expect(json('submissions')).toMatchObject([
      { fullName: mia.fullName, answer: 'Second try', feedback: 'Well drawn' },
      { fullName: 'Leo Park', answer: 'Answer of Leo' },
    ]);
    expect(['recipients', 'attempts', 'replies', 'mails'].map((name) => json(name).length)).toEqual([
      2, 3, 1, 3,
    ]);
    expect(
      json('files')
        .map(({ path }) => [path.replace(' (2)', ''), texts[path]])
        .sort(),
    ).toEqual([
      ['files/attachments/sheet.txt', 'The sheet'],
      ['files/people/Mia_.._Lee/map_.txt', 'first map'],
      ['files/people/Mia_.._Lee/map_.txt', 'second map'],
      ['files/people/Mia_.._Lee/whole-mail.eml', '\r\nA reply'],
    ]);
    const { publicKey: key } = await teacher.get('/history/overview');
    await verifyExport(() => Readable.from([Buffer.from(texts['history.ndjson'])]), { key });
    const secrets = [subscription.endpoint, new URL(url).hash.slice(1), 'Private draft', 'private bytes'];
    for (const hidden of [...secrets, 'Eve Other', eves.id]) expect(all).not.toContain(hidden);
  });

  it('of a deleted person works, and says which file the store has lost', async () => {
    await teacher.ok('DELETE', `/people/${mia.id}`);
    const lost = (await storedFiles(chalkpost)).find((path) => path.includes(mia.id));
    await rm(join(chalkpost.variables.DATA_DIR, 'files', lost));
    const { json } = await download(`/people/${mia.id}/export`);
    expect(json('person').person).toMatchObject({ email: mia.email, deletedAt: expect.any(String) });
    expect(json('files').filter(({ path }) => path === null)).toMatchObject([{ id: lost.split('/').at(-1) }]);
  });

  it('of any kind has nothing left of an erased person', async () => {
    await teacher.ok('POST', `/people/${mia.id}/erase`);
    for (const path of [`/people/${mia.id}/export`, '/account/export']) {
      const { all } = await download(path);
      expect(all).toContain('Erased person');
      expect(all).not.toMatch(/Mia[/_]|Sits in|(First|Second) try|Private draft| map|Well drawn|"A reply\\"/);
      expect(all).not.toContain(mia.email);
    }
  });
});
