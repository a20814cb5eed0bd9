import { handIn } from '@chalkpost/testing';
import { parse } from 'csv-parse/sync';
import ExcelJS from 'exceljs';
import { describeEmbedded } from '../support/installation';

const FORMULA = '=HYPERLINK("https://school.example","x")';

describeEmbedded('the gradebook', (chalkpost) => {
  let teacher, groupId, mia, leo, zoe, loner, essay, maps;
  const csv = async (query = '') => parse((await teacher.call('GET', `/gradebook.csv${query}`)).text);
  async function xlsx(query) {
    const response = await fetch(`${chalkpost.url}/api/v1/gradebook.xlsx${query}`, {
      headers: { cookie: teacher.cookie },
    });
    const [sheet] = (await new ExcelJS.Workbook().xlsx.load(await response.arrayBuffer())).worksheets;
    return sheet.getRows(1, sheet.rowCount).map(({ values }) => Array.from(values).slice(1));
  }

  beforeAll(async () => {
    await chalkpost.travelTo('2027-03-01T15:00Z');
    teacher = await chalkpost.signUp({ timeZone: 'America/New_York' });
    ({
      groupId,
      students: [mia, leo, zoe],
    } = await teacher.addClass(['Mia', 'Léo', 'Zoe']));
    loner = await teacher.addPerson(FORMULA);
    const send = (title, terms) =>
      teacher.send({ quick: { title, instructions: 'Do it.' }, remindersEnabled: false, ...terms });
    const act = (id, person, action, body) =>
      teacher.ok('POST', `/instances/${id}/recipients/${person.id}/${action}`, body);
    essay = await send('Essay', { groupId, dueDate: '2027-03-08' });
    const [miaLink, leoLink] = await Promise.all(
      [mia, leo].map(async ({ email }) => (await chalkpost.mail.waitFor(email)).link),
    );
    maps = await send('Maps', { groupId, dueDate: '2027-03-20' });
    await send('+1 more', { personId: loner.id, dueDate: '2027-03-21' });
    await send('Scheduled', { groupId, scheduledSendDate: '2098-01-01' });
    await teacher.ok('POST', `/instances/${await send('Canceled', { groupId })}/cancel`);
    await act(maps, zoe, 'cancel');
    await act(maps, leo, 'extend', { days: 2 });
    await act(maps, mia, 'review', { score: 7.5 });
    await chalkpost.travelTo('2027-03-09T04:30Z');
    await handIn(miaLink, 'In time');
    await act(essay, mia, 'review', { score: 0 });
    await chalkpost.travelTo('2027-03-09T05:10Z');
    await handIn(leoLink, 'Too late');
    await chalkpost.travelTo('2027-03-15T15:00Z');
  });

  it('has a mark for each member and each homework that was sent, with totals both ways', async () => {
    const { groupName, homework, items } = await teacher.get(`/gradebook?groupId=${groupId}`);
    expect(groupName).toBe('Year 7');
    expect(homework).toMatchObject([
      { title: 'Maps', totals: { assigned: 2, completed: 1, late: 0, missing: 0, averageScore: 7.5 } },
      { title: 'Essay', totals: { assigned: 3, completed: 2, late: 1, missing: 1, averageScore: 0 } },
    ]);
    expect(items).toMatchObject([
      {
        fullName: 'Léo',
        marks: [
          { instanceId: essay, status: 'submitted', late: true },
          { instanceId: maps, status: 'sent' },
        ],
      },
      {
        fullName: 'Mia',
        marks: [{ status: 'done', late: false, score: 0 }, { score: 7.5 }],
        totals: { completed: 2, averageScore: 3.75 },
      },
      {
        fullName: 'Zoe',
        marks: [{ status: 'overdue' }, { status: 'canceled' }],
        totals: { assigned: 1, missing: 1, averageScore: null },
      },
    ]);
  });

  it('pages both ways, and its totals stay those of the whole', async () => {
    const path = `/gradebook?groupId=${groupId}&limit=1&homeworkLimit=1&homeworkPage=2`;
    const second = await teacher.get(`${path}&cursor=${(await teacher.get(path)).nextCursor}`);
    expect(second).toMatchObject({
      homeworkCount: 2,
      homework: [{ title: 'Essay', totals: { assigned: 3 } }],
      items: [{ fullName: 'Mia', marks: [{ instanceId: essay }], totals: { assigned: 2 } }],
    });
  });

  it('scenario 2: exports 23:59 and "on time" in the teacher’s zone, after the clocks have changed', async () => {
    const [essayName, mapsName] = ['Essay (due 2027-03-08 23:59)', 'Maps (due 2027-03-20 23:59)'];
    const grid = [
      [
        'Name',
        'Email',
        'Assigned',
        'Completed',
        'Late',
        'Missing',
        'Average score',
        essayName,
        `${essayName}: score`,
        mapsName,
        `${mapsName}: score`,
      ],
      ['Léo', leo.email, 2, 1, 1, 0, undefined, 'Handed in (late)', undefined, 'Sent', undefined],
      ['Mia', mia.email, 2, 2, 0, 0, 3.75, 'Done (on time)', 0, 'Done', 7.5],
      ['Zoe', zoe.email, 1, 0, 0, 1, undefined, 'Overdue', undefined, 'Canceled', undefined],
    ];
    expect(await csv(`?groupId=${groupId}`)).toEqual(
      grid.map((row) => row.map((cell) => String(cell ?? ''))),
    );
    const workbook = await xlsx(`?groupId=${groupId}`);
    expect(workbook.map((row) => grid[0].map((_, column) => row[column]))).toEqual(grid);

    const list = await csv(`?groupId=${groupId}&layout=list`);
    expect(list[0]).toContain('Due (America/New_York)');
    expect(list[2].slice(2, 5)).toEqual(['Maps', 'Sent', '2027-03-22 23:59']);
    expect(list[3]).toEqual([
      'Mia',
      mia.email,
      'Essay',
      'Done',
      '2027-03-08 23:59',
      '2027-03-08 23:30',
      'On time',
      '0',
    ]);
    const [, , , , due, handedIn] = (await xlsx(`?groupId=${groupId}&layout=list`))[3];
    expect([due, handedIn]).toEqual([new Date('2027-03-08T23:59Z'), new Date('2027-03-08T23:30Z')]);
  });

  it('exports everyone when no group is named, with no cell that could run', async () => {
    const rows = await csv();
    expect(rows.map(([name]) => name).sort()).toEqual([`'${FORMULA}`, 'Léo', 'Mia', 'Name', 'Zoe']);
    expect(rows[0].at(-2)).toBe("'+1 more (due 2027-03-21 23:59)");
    expect((await xlsx('')).map(([name]) => name)).toContain(FORMULA);
  });

  it('is saved under the group’s name, with a byte order mark', async () => {
    const response = await fetch(`${chalkpost.url}/api/v1/gradebook.csv?groupId=${groupId}`, {
      headers: { cookie: teacher.cookie },
    });
    expect(response.headers.get('content-disposition')).toBe('attachment; filename="Gradebook Year 7.csv"');
    expect(Buffer.from(await response.arrayBuffer()).toString()).toMatch(/^\uFEFFName,.*\r\nLéo,/);
  });

  it('narrows to due dates in the teacher’s zone, and names a bad one', async () => {
    const titles = async (query) =>
      (await teacher.get(`/gradebook?${query}`)).homework.map(({ title }) => title);
    expect(await titles('to=2027-03-08')).toEqual(['Essay']);
    expect(await titles('from=2027-03-09&to=2027-03-20')).toEqual(['Maps']);
    for (const query of ['from=2027-02-30', 'from=2027-03-09&to=2027-03-08'])
      expect(await teacher.call('GET', `/gradebook.csv?${query}`)).toMatchObject({
        status: 400,
        body: { detail: expect.stringMatching(/^from must/) },
      });
  });

  it('follows the membership, and says when mail did not arrive', async () => {
    const other = await teacher.addClass(['Ann', 'Bob']);
    const [ann, bob] = other.students;
    chalkpost.mail.refuse = (address) => (address === ann.email ? '550 No such user' : undefined);
    await teacher.send({ groupId: other.groupId });
    await chalkpost.settle();
    await teacher.ok('DELETE', `/groups/${other.groupId}/members/${bob.id}`);
    await teacher.ok('POST', `/groups/${other.groupId}/members`, { personId: mia.id });
    const rows = (await csv(`?groupId=${other.groupId}`)).slice(1);
    expect(rows.map((row) => [row[0], row[2], row[7]])).toEqual([
      ['Ann', '1', 'Not delivered'],
      ['Mia', '0', ''],
    ]);
  });

  it('counts an instance to several groups in each, at a cost that does not grow with the groups', async () => {
    const classes = [await teacher.addClass(2), await teacher.addClass(2), await teacher.addClass(2)];
    const countSums = async () => (await chalkpost.sql('select from reads.work_sums')).length;
    const before = await countSums();
    await teacher.send({ groupIds: classes.map(({ groupId }) => groupId) });
    await chalkpost.settle();
    expect((await countSums()) - before).toBe(6 + 1);

    const [first, second] = classes;
    await teacher.send({ groupId: first.groupId });
    const [{ id: personId }] = first.students;
    await teacher.ok('POST', `/groups/${second.groupId}/members`, { personId });
    const assigned = async (query) =>
      (await teacher.get(`/gradebook?${query}`)).items.find((row) => row.personId === personId).totals
        .assigned;
    expect(await assigned(`groupId=${first.groupId}`)).toBe(2);
    expect(await assigned(`groupId=${second.groupId}`)).toBe(1);
    expect(await assigned('')).toBe(2);
  });

  it('exports more people than fit on a page', async () => {
    const large = await teacher.addClass(205);
    const rows = await csv(`?groupId=${large.groupId}`);
    expect(
      rows
        .slice(1)
        .map((row) => row[1])
        .sort(),
    ).toEqual(large.students.map(({ email }) => email).sort());
  });
});
