import { readFileSync } from 'node:fs';
import { EventLog } from '@chalkpost/event-store';
import { uniqueAddress } from '@chalkpost/testing';
import { jest } from '@jest/globals';
import { describeEmbedded, describeOnServer } from '../support/installation';
import { post, rosterOf, totalOf } from '../support/roster-import';
import { turnBillingOn } from '../support/with-stripe';

const sample = (name) => readFileSync(`libs/contexts/roster/src/import/files/fixtures/${name}`);

const csv = (count, prefix, groups = 1) =>
  [
    'Name,Email,Group',
    ...Array.from(
      { length: count },
      (_, n) => `${prefix} ${n},${prefix}${n}@school.example,Set ${n % groups}`,
    ),
  ].join('\n');

describeOnServer('importing people', (chalkpost) => {
  let ada;
  beforeEach(async () => void (ada = await chalkpost.signUp()));
  afterEach(() => jest.restoreAllMocks());

  it('previews without storing, makes no person of French headings, and adds nobody the second time', async () => {
    const file = sample('french-windows-1252.csv');
    await ada.get('/profile');
    const head = await chalkpost.head();
    const preview = await post(ada, file, '?dryRun=true');
    expect(preview).toMatchObject({
      status: 200,
      body: { encodingGuessed: true, separator: 'semicolon', skipped: [] },
    });
    expect(preview.body.columns[0]).toEqual({ heading: 'Nom', use: 'lastName', samples: ['Müller', 'Ruiz'] });
    expect(await chalkpost.head()).toBe(head);

    expect(await post(ada, file)).toMatchObject({
      status: 201,
      body: { people: [{ known: false }, { known: false }] },
    });
    const imported = await chalkpost.head();
    expect((await post(ada, file)).body.people).toMatchObject([{ known: true }, { known: true }]);
    expect(await chalkpost.head()).toBe(imported);
    expect((await rosterOf(ada)).map(({ fullName }) => fullName)).toEqual(['Ana Ruiz', 'Éric Müller']);
  });

  it('takes one name in four encodings, under any content type, as one person', async () => {
    const text = 'Name,Email\nÉric Müller,eric+1@example.com';
    const files = {
      'application/json': Buffer.from(text),
      'application/x-www-form-urlencoded': Buffer.from(`\uFEFF${text}`),
      'text/plain': Buffer.from(text, 'latin1'),
      'multipart/form-data': Buffer.from(`\uFEFF${text}`, 'utf16le'),
    };
    for (const [type, file] of Object.entries(files))
      expect((await post(ada, file, '', { 'content-type': type })).body.people).toMatchObject([
        { fullName: 'Éric Müller' },
      ]);
    expect(await rosterOf(ada)).toMatchObject([{ fullName: 'Éric Müller', email: 'eric+1@example.com' }]);
  });

  it('fills a group that has open homework, and mails nobody', async () => {
    const { groupId } = await ada.addClass(['Mia']);
    await ada.send({ groupId });
    const [email, guardian] = [uniqueAddress('student'), uniqueAddress('guardian')];
    await post(ada, `Name,Email,Parent email,Class\nZoe,${email},${guardian},Choir`, `?groupId=${groupId}`);
    await chalkpost.settle();
    expect((await rosterOf(ada))[1]).toMatchObject({ guardianEmail: guardian, groups: ['Choir', 'Year 7'] });
    expect([...chalkpost.mail.to(email), ...chalkpost.mail.to(guardian)]).toEqual([]);
  });

  it('takes corrections, and keeps nothing of an unused column', async () => {
    const { body } = await post(
      ada,
      'Ruiz,Ana,ana@example.com,Hunter',
      '?columns=lastName,firstName,email,unused',
    );
    expect(JSON.stringify(body)).not.toContain('Hunter');
    expect(await rosterOf(ada)).toEqual([
      { fullName: 'Ana Ruiz', email: 'ana@example.com', notes: null, guardianEmail: null, groups: [] },
    ]);
    expect((await post(ada, 'x', '?columns=shoeSize')).body.detail).toContain('columns must each be one of');
  });

  it('refuses what it cannot read and what is too large, and stores nothing', async () => {
    const large = Buffer.alloc(5 * 1024 * 1024 + 1, 'a');
    expect(await post(ada, sample('canvas-gradebook.csv'))).toMatchObject({
      status: 400,
      body: { detail: expect.stringContaining('no e-mail column') },
    });
    expect(await post(ada, undefined)).toMatchObject({ status: 400, body: { detail: 'The file is empty' } });
    for (const body of [large, new Blob([large]).stream()])
      expect(await post(ada, body)).toMatchObject({
        status: 413,
        body: { detail: 'A roster file can have at most 5 MB' },
      });
    expect(await post(ada, csv(5_001, 'a'))).toMatchObject({
      status: 409,
      body: { code: 'too-many-members' },
    });
    const seats = csv(1_001, 'a', 1_001);
    expect(await post(ada, seats, '?dryRun=true')).toMatchObject({
      status: 413,
      body: { detail: expect.stringContaining('One import can create at most 1,000 groups') },
    });
    expect((await post(ada, seats, '?dryRun=true&checkLimits=false')).body.newGroups).toHaveLength(1_001);
    expect(await totalOf(ada)).toBe(0);
  });

  it('holds an Idempotency-Key to its file', async () => {
    const headers = { 'idempotency-key': 'one' };
    await post(ada, csv(1, 'a'), '', headers);
    await ada.ok('DELETE', `/people/${(await ada.list('/people'))[0].id}`);
    expect((await post(ada, csv(1, 'a'), '', headers)).status).toBe(201);
    expect((await post(ada, csv(1, 'b'), '', headers)).body.code).toBe('idempotency-key-reused');
    expect(await totalOf(ada)).toBe(0);
  });

  it.each([{}, { 'idempotency-key': 'again' }])(
    'finishes an interrupted import that is repeated with %j',
    async (headers) => {
      await ada.get('/profile');
      const log = chalkpost.part(EventLog);
      const append = log.append.bind(log);
      let parts = 0;
      jest
        .spyOn(log, 'append')
        .mockImplementation((events) =>
          events[0].stream.startsWith('roster-') && ++parts === 2
            ? Promise.reject(new Error('Cut off'))
            : append(events),
        );
      const file = csv(1_700, 'a', 2);
      expect((await post(ada, file, '', headers)).status).toBe(500);
      await chalkpost.settle();
      const first = await totalOf(ada);
      expect(first).toBeGreaterThan(0);

      expect((await post(ada, file, '', headers)).status).toBeLessThan(300);
      await chalkpost.settle();
      expect(await totalOf(ada)).toBe(1_700);
      expect((await ada.list('/groups')).map(({ memberCount }) => memberCount)).toEqual([850, 850]);
      const feed = await ada.list('/activity');
      expect(feed).toHaveLength(6);
      expect(feed.at(-1).description).toBe(`An import added ${first} people`);
    },
  );

  it('stores people with the longest notes, who fill several appends', async () => {
    const rows = Array.from({ length: 12 }, (_, n) => `Student,s${n}@school.example,${'🎹'.repeat(50_000)}`);
    expect((await post(ada, ['Name,Email,Notes', ...rows].join('\n'))).status).toBeLessThan(300);
    await chalkpost.settle();
    expect(await totalOf(ada)).toBe(12);
  });

  it('exports a roster that imports back unchanged, and in which no cell is a formula', async () => {
    const groupIds = [
      await ada.create('/groups', { name: 'Year 7, set 2' }),
      await ada.create('/groups', { name: '=Piano' }),
    ];
    await ada.addPerson('Ruiz, Ana', {
      groupIds,
      notes: '  - scales\n=1+1',
      guardianEmail: '+eva@example.com',
    });
    await ada.addPerson('=HYPERLINK("http://example.com")', { notes: "'quoted" });
    const { text, headers } = await ada.call('GET', '/people.csv');
    expect(headers.get('content-disposition')).toContain('people.csv');
    expect(text).not.toMatch(/(^|\n|,)"?[=+@-]/);

    const eve = await chalkpost.signUp();
    await post(eve, text);
    expect(await rosterOf(eve)).toEqual(await rosterOf(ada));
    expect((await post(ada, text)).body).toMatchObject({
      people: [{ known: true }, { known: true }],
      newGroups: [],
      newMemberships: 0,
    });
  });
});

describeEmbedded('importing on a plan', (chalkpost) => {
  turnBillingOn(chalkpost);
  const overLimit = (limit) => ({ status: 402, body: { code: 'plan-limit', limit } });

  it('is refused whole for too many people or groups, in the preview too', async () => {
    const ada = await chalkpost.signUp();
    await ada.get('/profile');
    const head = await chalkpost.head();
    expect(await post(ada, csv(101, 'a'), '?dryRun=true')).toMatchObject(overLimit('people'));
    expect((await post(ada, csv(101, 'a'), '?dryRun=true&checkLimits=false')).body.people).toHaveLength(101);
    expect(await post(ada, csv(101, 'a'), '?checkLimits=false')).toMatchObject(overLimit('people'));
    expect(await post(ada, csv(11, 'a', 11))).toMatchObject(overLimit('groups'));
    expect(await chalkpost.head()).toBe(head);
  });

  it('takes exactly one of three lists at once that each fit alone', async () => {
    const ada = await chalkpost.signUp();
    const answers = await Promise.all(['a', 'b', 'c'].map((prefix) => post(ada, csv(60, prefix))));
    expect(answers.filter(({ status }) => status === 402)).toHaveLength(2);
    await chalkpost.settle();
    expect(await totalOf(ada)).toBe(60);
  });
});
