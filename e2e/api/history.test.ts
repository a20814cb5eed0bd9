import { Readable } from 'node:stream';
import { verifyExport } from '@chalkpost/audit';
import { instanceStream } from '@chalkpost/homework';
import { handIn } from '@chalkpost/testing';
import { describeOnBoth } from '../support/installation';
import { school } from '../support/school';

describeOnBoth('a teacher’s history', (chalkpost) => {
  let teacher, mia, leo, groupId, assignmentId, instanceId;
  const words = async (query) =>
    (await teacher.list(`/history?${query}`)).map(({ description }) => description);
  const stateAt = (at) => teacher.get(`/history/state?at=${at}`);

  beforeAll(async () => {
    await chalkpost.travelTo('2027-03-01T10:00Z');
    teacher = await chalkpost.signUp({ timeZone: 'Asia/Taipei' });
    [mia, leo] = [await teacher.addPerson('Mia Lee'), await teacher.addPerson('Leo <b>Lee</b>')];
    groupId = await teacher.create('/groups', { name: 'Year 7', memberIds: [mia.id, leo.id] });
    assignmentId = await teacher.create('/assignments', { title: 'Maps', instructions: 'Draw one.' });
    await chalkpost.travelTo('2027-03-02T10:00Z');
    instanceId = await teacher.send({
      assignmentId,
      groupId,
      dueDate: '2027-03-04T16:00',
      remindersEnabled: false,
    });
    // In Taipei this is already the 4th.
    await chalkpost.travelTo('2027-03-03T17:00Z');
    // Drafts used to be events.
    await school(chalkpost).append(teacher, instanceStream, instanceId, {
      type: 'DraftSaved',
      data: { personId: leo.id },
      personal: { answer: 'Half a thought', ticked: [], files: [] },
    });
    await handIn((await chalkpost.mail.waitFor(mia.email)).link, 'A map');
    await chalkpost.travelTo('2027-03-05T10:00Z');
    await teacher.ok('PATCH', `/people/${mia.id}`, { fullName: 'Mia Park' });
    await teacher.ok('PATCH', `/assignments/${assignmentId}`, { title: 'Charts' });
    await teacher.ok('POST', `/instances/${instanceId}/cancel`, {});
    await teacher.ok('DELETE', `/people/${leo.id}`);
    await chalkpost.settle();
  });

  it('tells what concerns one person, newest first, with who did it', async () => {
    const entries = await teacher.list(`/history?personId=${mia.id}`);
    expect(entries.map(({ actor, description }) => [actor.name, description])).toEqual([
      ['Ada Byron', 'Ada Byron canceled "Maps"'],
      ['Ada Byron', 'Ada Byron changed the details of Mia Park'],
      ['Mia Park', 'Mia Park handed in "Maps"'],
      ['Chalkpost', 'The homework "Maps" was mailed to Mia Park'],
      ['Ada Byron', expect.stringMatching(/^"Maps" was addressed to .*Leo <b>Lee<\/b>/)],
      ['Ada Byron', 'Ada Byron sent "Maps" to Year 7, due 4 Mar 2027, 16:00'],
      ['Ada Byron', expect.stringMatching(/^Ada Byron added .* and .* to Year 7$/)],
      ['Ada Byron', 'Ada Byron added Mia Lee'],
    ]);
  });

  it('narrows by group, homework, type and the teacher’s days, also together', async () => {
    expect(await words(`groupId=${groupId}`)).toEqual(
      expect.arrayContaining(['Ada Byron created the group Year 7', 'Mia Park handed in "Maps"']),
    );
    expect(await words(`groupId=${groupId}&type=PersonAdded`)).toEqual([]);
    expect(await words(`assignmentId=${assignmentId}&from=2027-03-05`)).toEqual([
      'Ada Byron canceled "Maps"',
      'Ada Byron edited "Charts"',
    ]);
    expect(await words('type=WorkSubmitted&to=2027-03-03')).toEqual([]);
    expect(await words('type=WorkSubmitted&from=2027-03-04&to=2027-03-04')).toHaveLength(1);
    expect(await words(`personId=${leo.id}&type=PersonDeleted`)).toEqual([
      'Ada Byron deleted Leo <b>Lee</b>',
    ]);
    expect(await teacher.list('/history/subjects?kind=person&search=LEO')).toEqual([
      { id: leo.id, name: leo.fullName, deleted: true },
    ]);
  });

  it('folds Chalkpost’s own steps into a line that opens', async () => {
    const lines = await teacher.list(`/history?folded=true&assignmentId=${assignmentId}&to=2027-03-04`);
    expect(lines.map(({ folded, description }) => folded?.summary ?? description).slice(0, 4)).toEqual([
      'Mia Park handed in "Maps"',
      'Leo <b>Lee</b> saved a draft of "Maps"',
      expect.stringMatching(/^2 emails sent, 1 sending prepared/),
      'Ada Byron sent "Maps" to Year 7, due 4 Mar 2027, 16:00',
    ]);
  });

  it('has every event once among the lines and their folds, however it is paged or narrowed', async () => {
    for (const filter of ['', `personId=${mia.id}`, `groupId=${groupId}`, 'from=2027-03-02&to=2027-03-02']) {
      const ids = [];
      for (let cursor = ''; cursor !== null;) {
        const page = await teacher.get(`/history?folded=true&limit=2&cursor=${cursor}&${filter}`);
        for (const { folded, ...entry } of page.items) {
          const events = folded ? await teacher.list(`/history?fold=${folded.id}&${filter}`) : [entry];
          expect([events.length, events.at(-1)]).toEqual([folded?.count ?? 1, entry]);
          ids.push(...events.map(({ id }) => id));
        }
        cursor = page.nextCursor;
      }
      expect(ids).toEqual((await teacher.list(`/history?${filter}`)).map(({ id }) => id));
    }
  });

  it('pages through every event once', async () => {
    const ids = [];
    for (let cursor = ''; cursor !== null;) {
      const page = await teacher.get(`/history?limit=7&cursor=${cursor}`);
      ids.push(...page.items.map(({ id }) => id));
      cursor = page.nextCursor;
    }
    const stored = await chalkpost.sql(
      `select id from events where type <> 'InstallationCreated' order by position desc`,
    );
    expect(ids).toEqual(stored.map(({ id }) => id));
  });

  it.each([
    '?type=Nonsense',
    '?from=2027-02-30',
    '?from=2027-03-05&to=2027-03-04',
    '?fold=x',
    '/state?at=yesterday',
  ])('refuses %s', async (query) =>
    expect(await teacher.call('GET', `/history${query}`)).toMatchObject({ status: 400 }),
  );

  it('gives the raw event and what caused it', async () => {
    const [{ id }] = await teacher.list(`/history?type=EmailSent&personId=${mia.id}`);
    const { event, stored, cause } = await teacher.get(`/history/events/${id}`);
    expect(event).toMatchObject({ stream: `instance-${instanceId}`, personal: { address: mia.email } });
    expect([stored]).toEqual(await chalkpost.sql(`select body, hash from events where id = '${id}'`));
    expect(cause).toMatchObject({ id: event.causationId, type: 'RecipientsFixed' });
    expect(await teacher.get(`/history/events/${cause.id}`)).toMatchObject({ cause: null, origin: null });
  });

  it('replays people, groups and homework as they were', async () => {
    expect(await stateAt('2027-02-28')).toMatchObject({
      people: [],
      groups: [],
      assignments: [],
      instances: [],
    });
    expect(await stateAt('2027-03-01')).toMatchObject({
      at: '2027-03-01T15:59:59.999Z',
      people: [{ fullName: leo.fullName, groupIds: [groupId] }, { fullName: 'Mia Lee' }],
      groups: [{ name: 'Year 7', memberCount: 2 }],
      assignments: [{ title: 'Maps' }],
      instances: [],
    });
    const statuses = async (at) => {
      const [{ status, recipients }] = (await stateAt(at)).instances;
      return [status, ...recipients.map((recipient) => recipient.status)];
    };
    expect(await statuses('2027-03-02')).toEqual(['sent', 'sent', 'sent']);
    expect(await statuses('2027-03-04T15:59')).toEqual(['due', 'due', 'submitted']);
    expect(await statuses('2027-03-04T16:01')).toEqual(['overdue', 'overdue', 'submitted']);
    expect(await statuses('')).toEqual(['completed', 'canceled', 'submitted']);
  });

  it('exports every event with its stored bytes, sealed by the key that it shows, and with no key or draft', async () => {
    const { text, headers } = await teacher.call('GET', '/history/export');
    const { publicKey } = await teacher.get('/history/overview');
    const { events } = await verifyExport(() => Readable.from([Buffer.from(text)]), { key: publicKey });
    const lines = text
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(lines.slice(0, events).map(({ stored }) => stored)).toEqual(
      await chalkpost.sql(
        `select body, hash from events where type <> 'InstallationCreated' order by position`,
      ),
    );
    expect(lines.find(({ type }) => type === 'WorkSubmitted').personal.answer).toBe('A map');
    expect(lines.find(({ type }) => type === 'DraftSaved')).toMatchObject({ withheld: true });
    const keys = await chalkpost.sql('select wrapped from keys');
    for (const secret of ['Half a thought', ...keys.map(({ wrapped }) => wrapped)])
      expect(text).not.toContain(secret);
    expect(headers.get('content-disposition')).toBe('attachment; filename="History 2027-03-05.ndjson"');
    expect(headers.get('transfer-encoding')).toBe('chunked');
  });
});
