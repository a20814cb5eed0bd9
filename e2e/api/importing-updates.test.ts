import { uniqueAddress } from '@chalkpost/testing';
import { describeEmbedded } from '../support/installation';
import { post, rosterOf, totalOf } from '../support/roster-import';

describeEmbedded('importing an updated list', (chalkpost) => {
  let ada;
  beforeEach(async () => void (ada = await chalkpost.signUp()));

  it('brings two classes into line with an updated list, and does only what the preview said', async () => {
    const address = (name) => `${name}.${ada.email}`;
    const list = (...rows) => ['Student ID,Name,Email,Parent email,Class', ...rows.map(String)].join('\n');
    await post(
      ada,
      list(
        ['S1', 'Mia Lee', address('mia'), '', '7A'],
        ['', 'Jon Berg', address('jon'), '', '7A'],
        ['', 'Ana Ruiz', address('ana'), '', '7A'],
        ['', 'Tom Gray', address('tom'), '', '7A'],
        ['', 'Eva Moss', address('eva'), '', '7A'],
        ['', 'Kim Cho', address('kim'), '', '7B'],
      ),
    );
    const [a, b] = (await ada.list('/groups'))
      .sort((x, y) => x.name.localeCompare(y.name))
      .map(({ id }) => id);
    const both = await ada.send({ groupIds: [a, b] });
    await ada.send({ groupId: b, quick: { title: 'Only 7B', instructions: 'Read.' } });
    await chalkpost.settle();
    const [{ link: oldLink }] = chalkpost.mail.to(address('mia'));

    const updated = list(
      ['S1', 'Mia Okafor', address('okafor'), '', '7A'],
      ['', 'John Berg', address('jon'), address('parent'), '7A'],
      ['', 'Ana Ruiz', address('ana'), '', '7B'],
      ['', 'Eva Moss', 'eva at home', '', '7A'],
      ['', 'Kim Cho', address('kim'), '', '7B'],
      ['', 'Min Cho', address('kim'), '', '7B'],
    );
    expect((await post(ada, updated, '?dryRun=true')).body).toMatchObject({
      people: [
        { fullName: 'Mia Lee', kept: ['fullName', 'email'] },
        { known: true },
        { known: true },
        { known: false },
      ],
      similar: [{ fullName: 'John Berg', verdict: 'undecided', matches: [{ fullName: 'Jon Berg' }] }],
      ...{ updated: [], left: [] },
    });

    const query = '?mode=sync&sendOpenHomework=true';
    const { body: preview } = await post(ada, updated, `${query}&dryRun=true`);
    expect(preview).toMatchObject({
      updated: [{ fullName: 'Mia Okafor' }, { changes: [{ to: 'John Berg' }, { to: address('parent') }] }],
      left: [
        { fullName: 'Ana Ruiz', entry: 2, groups: ['7A'] },
        { fullName: 'Tom Gray', entry: null },
      ],
    });
    const { body: done } = await post(ada, updated, `${query}&previewed=${preview.digest}`);
    expect(done).toMatchObject({ updated: preview.updated, left: preview.left, similar: preview.similar });
    await chalkpost.settle();
    const roster = await rosterOf(ada);
    expect(roster.map(({ fullName, groups }) => `${fullName} ${groups}`.trim())).toEqual([
      ...[
        'Ana Ruiz 7B',
        'Eva Moss 7A',
        'John Berg 7A',
        'Kim Cho 7B',
        'Mia Okafor 7A',
        'Min Cho 7B',
        'Tom Gray',
      ],
    ]);
    expect(roster[2].guardianEmail).toBe(address('parent'));
    expect((await fetch(oldLink)).ok).toBe(false);
    expect(chalkpost.mail.to(address('okafor'))).toHaveLength(1);
    expect(chalkpost.mail.to(address('ana'))).toHaveLength(2);
    const canceled = (await ada.list(`/instances/${both}/recipients`)).filter(
      ({ status }) => status === 'canceled',
    );
    expect(canceled).toMatchObject([{ fullName: 'Tom Gray' }]);

    const head = await chalkpost.head();
    expect((await post(ada, updated, query)).body).toMatchObject({ updated: [], left: [], similar: [] });
    expect((await post(ada, updated, `${query}&previewed=${preview.digest}`)).body.code).toBe(
      'preview-outdated',
    );
    expect(await chalkpost.head()).toBe(head);
  });

  it('takes the teacher’s word on a match and on a change, about their own people only', async () => {
    const mia = await ada.addPerson('Mia Lee');
    const file = `Name,Email,Notes\nMia Lee,new@example.com,Violin`;
    const eve = await chalkpost.signUp();
    expect((await post(eve, file, `?mode=sync&same=0.${mia.id}`)).status).toBe(404);
    expect((await post(ada, file, '?except=everything')).body.detail).toContain(
      'except must be a list such as',
    );
    await post(ada, file, `?mode=sync&same=0.${mia.id}&except=email.0`);
    expect(await rosterOf(ada)).toMatchObject([{ email: mia.email, notes: 'Violin' }]);
    await post(ada, file, '?mode=sync&different=0');
    expect(await totalOf(ada)).toBe(2);
  });

  it('gives a school’s id to one person only, and finds them by it', async () => {
    const mia = await ada.addPerson('Mia Lee', { externalId: 'S-17' });
    const leo = await ada.addPerson('Leo Lee');
    const give = () => ada.call('PATCH', `/people/${leo.id}`, { externalId: 's-17' });
    expect(await give()).toMatchObject({ status: 409, body: { code: 'external-id-taken' } });
    expect(await ada.list('/people?search=s-17')).toMatchObject([{ id: mia.id, externalId: 'S-17' }]);
    await ada.ok('PATCH', `/people/${mia.id}`, { externalId: null });
    expect((await give()).status).toBe(200);
  });

  it('keeps ids and unsubscribes through an export, and mails nobody who has unsubscribed', async () => {
    const [email, guardian] = [uniqueAddress('student'), uniqueAddress('guardian')];
    const headings =
      'Full name,Email,Groups,Guardian email,Notes,Student ID,Unsubscribed,Guardian unsubscribed';
    await post(ada, `${headings}\nMia Lee,${email},7A,${guardian},,007,yes,yes`);
    const eve = await chalkpost.signUp();
    await post(eve, (await ada.call('GET', '/people.csv')).text);
    const [mia] = await eve.list('/people');
    expect(mia).toMatchObject({ externalId: '007', unsubscribed: true, guardianUnsubscribed: true });
    await eve.send({ groupId: mia.groupIds[0] });
    await chalkpost.settle();
    expect([...chalkpost.mail.to(email), ...chalkpost.mail.to(guardian)]).toEqual([]);
  });
});
