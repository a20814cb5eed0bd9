import { until } from '@chalkpost/testing';
import { describeOnBoth } from '../support/installation';

const mia = { fullName: 'Mia Lee', email: 'mia@home.example' };

describeOnBoth('requests', (chalkpost) => {
  let teacher;
  beforeEach(async () => {
    teacher = await chalkpost.signUp();
    await teacher.get('/profile');
  });

  describe('with an Idempotency-Key', () => {
    const post = (path, body, key = 'one') => teacher.call('POST', path, body, { 'idempotency-key': key });

    it('have one effect, at once or after a restart', async () => {
      const person = await teacher.addPerson('Mia');
      const sending = {
        quick: { title: 'Maps', instructions: 'Draw one.' },
        personId: person.id,
        dueDate: '2099-01-01',
      };
      const answers = await Promise.all(Array.from({ length: 8 }, () => post('/instances', sending)));
      await chalkpost.restart();
      answers.push(await post('/instances', sending));
      await chalkpost.settle();
      const [{ id, assignmentId }, ...others] = await teacher.list('/instances');
      expect(answers.map(({ status, body }) => [status, body])).toEqual(
        Array(9).fill([201, { id, assignmentId }]),
      );
      expect([others, chalkpost.mail.to(person.email).length]).toEqual([[], 1]);
    });

    it('repeat their answer even after what they made is gone', async () => {
      const { body } = await post('/people', mia);
      await teacher.ok('DELETE', `/people/${body.id}`);
      expect(await post('/people', mia)).toMatchObject({ status: 201, body });
      expect(await teacher.list('/people')).toEqual([]);
    });

    it('get 409 with another body, and do not meet on another route', async () => {
      await post('/people', mia);
      expect(await post('/people', { ...mia, fullName: 'Leo' })).toMatchObject({
        status: 409,
        body: { code: 'idempotency-key-reused' },
      });
      expect((await post('/groups', { name: '7b' })).status).toBe(201);
      expect(await post('/people', mia, 'two')).toMatchObject({
        status: 409,
        body: { code: 'person-exists' },
      });
    });
  });

  it('are refused with the cause, and store nothing', async () => {
    const { id: personId } = await teacher.addPerson('Zoe');
    const homework = { title: 'Maps', instructions: 'Draw one.' };
    const sending = { quick: homework, personId, dueDate: '2099-01-01' };
    const assignmentId = await teacher.create('/assignments', homework);
    const costly = {
      ...homework,
      instructions: `${'|a'.repeat(250)}\n${'|-'.repeat(250)}\n${'b\n'.repeat(250)}`,
    };
    const wide = Object.fromEntries(Array.from({ length: 80_000 }, (_, index) => [`k${index}`, 0]));
    const manyFields = Object.keys(wide).slice(0, 4_000).join('&');
    await chalkpost.settle();
    const head = await chalkpost.head();
    const cases = [
      ['POST /assignments', costly, 400, 'Instructions have too many table cells'],
      [`PATCH /assignments/${assignmentId}`, costly, 400, 'Instructions have too many table cells'],
      ['POST /instances', { ...sending, quick: costly }, 400, 'Instructions have too many table cells'],
      ['POST /mails/preview', { quick: costly }, 400, 'Instructions have too many table cells'],
      ['POST /people', wide, 400, 'The body can have at most 200 fields'],
      [`POST ${chalkpost.url}/api/auth/sign-in/email`, wide, 400, 'The body can have at most 200 fields'],
      ['POST /instances', { quick: wide }, 400, 'at most 200 fields in one object'],
      ['POST /plans', { name: 'Term', steps: Array(300_000).fill({}) }, 400, 'at most 1,000 objects'],
      ['POST /groups', { name: 'All', memberIds: Array(400_000).fill(0) }, 400, 'at most 20,000 values'],
      [`GET /people?${manyFields}`, undefined, 400, 'The query can have at most 200 fields'],
      ['POST /people', { email: mia.email }, 400, 'Full name is required'],
      ['POST /people', { ...mia, fullName: '  ' }, 400, 'Full name is required'],
      ['POST /people', { ...mia, fullName: 'x'.repeat(101) }, 400, 'Name cannot exceed 100 characters'],
      ['POST /people', { ...mia, fullName: 7 }, 400, 'fullName must be text'],
      [
        'POST /people',
        { ...mia, email: 'a@b.example, c@d.example' },
        400,
        'Please enter a valid email address',
      ],
      ['POST /people', { ...mia, email: '"a\r\nb"@c.example' }, 400, 'Please enter a valid email address'],
      ['POST /people', { ...mia, notes: 'x'.repeat(50_001) }, 400, 'Notes cannot exceed 50,000 characters'],
      ['POST /people', { ...mia, fullname: 'Mia' }, 400, '"fullname" is not a field of this request'],
      ['POST /people', { ...mia, groupIds: 'all' }, 400, 'groupIds must be a list of ids'],
      ['POST /people', { ...mia, notes: 'x'.repeat(1_100_000) }, 413, 'at most 1 MB'],
      ['POST /people', '{"fullName": ', 400, 'JSON'],
      ['POST /people', '[]', 400, 'must be a JSON object'],
      ['POST /people', undefined, 400, 'must be a JSON object'],
      ['POST /people', `{"notes":${'['.repeat(100_000)}${']'.repeat(100_000)}}`, 400, 'nested too deeply'],
      [`PATCH /people/${personId}`, { fullName: null }, 400, 'Full name is required'],
      ['PATCH /profile', { fullName: '' }, 400, 'Name cannot be empty'],
      [
        'PATCH /profile',
        { displayName: 'x'.repeat(101) },
        400,
        'Email display name cannot exceed 100 characters',
      ],
      ['PATCH /profile', { timeZone: 'Mars/Olympus' }, 400, 'IANA time zone'],
      ['POST /groups', { name: 'All', memberIds: Array(5_001).fill(personId) }, 400, 'at most 5,000'],
      [
        'POST /assignments',
        { ...homework, title: 'x'.repeat(201) },
        400,
        'Title cannot exceed 200 characters',
      ],
      [
        'POST /assignments',
        { ...homework, type: 'quiz' },
        400,
        'type must be one of text, checklist, file-upload',
      ],
      ['POST /instances', { ...sending, quick: { title: 'Maps' } }, 400, 'Instructions are required'],
      ['POST /instances', { ...sending, quick: [homework] }, 400, 'quick must be an object'],
      ['POST /instances', { ...sending, quick: undefined }, 400, 'Give either assignmentId or quick'],
      ['POST /instances', { ...sending, dueDate: '2099-02-30' }, 400, 'dueDate must be a real date'],
      ['POST /instances', { ...sending, dueDate: '2020-01-01' }, 409, 'must be after the send date'],
      ['POST /instances', { ...sending, reminderFrequencyDays: 0 }, 400, 'must be one of 1, 2, 3, 7'],
      ['GET /people?limit=201', undefined, 400, 'from 1 to 200'],
      ['GET /people?cursor=%00', undefined, 400, 'cursor must be a nextCursor'],
      ['GET /people?search=a&search=b', undefined, 400, 'search must be text'],
      ['GET /people/not-an-id', undefined, 404, 'Person not found'],
      ['GET /people/%ff', undefined, 400, 'not well formed'],
      ['GET /nothing', undefined, 404, 'no such route'],
    ];
    for (const [request, body, status, cause] of cases) {
      const answer = await teacher.call(...request.split(' '), body);
      expect([request, answer.body]).toMatchObject([
        request,
        { status, code: expect.any(String), detail: expect.stringContaining(cause) },
      ]);
      expect([answer.status, answer.headers.get('content-type')]).toEqual([
        status,
        expect.stringContaining('application/problem+json'),
      ]);
    }
    expect(await chalkpost.head()).toBe(head);
  });

  it('take odd characters in every field, at the longest, and the projector goes on', async () => {
    const [name, text] = [`a\0\ud800'"\\${'ﷺ'.repeat(94)}`, '\u0001'.repeat(49_999) + '\0'];
    const stored = name.replace('\0\ud800', '\uFFFD\uFFFD');
    const { id: personId } = await teacher.addPerson(name, { notes: text });
    const groupId = await teacher.create('/groups', { name, description: text, memberIds: [personId] });
    const id = await teacher.send({ groupId, quick: { title: name, instructions: text, description: text } });
    await teacher.ok('PATCH', '/profile', { fullName: name });
    await chalkpost.settle();
    expect(await teacher.list(`/instances/${id}/recipients`)).toMatchObject([
      { fullName: stored, delivery: 'sent' },
    ]);
    expect(await teacher.list('/people?search=a%00')).toMatchObject([
      { fullName: stored, groups: [{ name: stored }] },
    ]);
  });

  it('change only the fields that are given, and clear those that are emptied', async () => {
    const id = await teacher.create('/people', {
      ...mia,
      fullName: ' Mia Lee ',
      notes: 'Left-handed',
      guardianEmail: 'dad@home.example',
    });
    await teacher.ok('PATCH', `/people/${id}`, { guardianEmail: '' });
    expect(await teacher.get(`/people/${id}`)).toMatchObject({
      ...mia,
      notes: 'Left-handed',
      guardianEmail: null,
    });
  });

  it('page by key, and search without case or accents', async () => {
    const names = ['Åsa', 'bo', 'Éric Müller', 'Eric Weiß', 'Zoë 100%'];
    for (const name of names.toReversed()) await teacher.addPerson(name);
    const seen = [];
    for (let cursor = ''; cursor !== null;) {
      const page = await teacher.get(`/people?limit=2&cursor=${cursor}`);
      seen.push(...page.items.map(({ fullName }) => fullName));
      if (seen.length === 2) await teacher.addPerson('Aaron');
      cursor = page.nextCursor;
    }
    expect(seen).toEqual(names);
    const totalFor = async (search) =>
      (await teacher.get(`/people?search=${encodeURIComponent(search)}`)).total;
    expect(await Promise.all(['ERIC', 'muller', 'weiss', '%', '_'].map(totalFor))).toEqual([2, 1, 1, 1, 0]);
  });

  it('can list 500 groups in a query', async () => {
    const { groupId } = await teacher.addClass(1);
    const answer = await teacher.call('GET', `/billing/allowance?${`groupIds=${groupId}&`.repeat(500)}`);
    expect(answer.status).toBe(200);
  });

  it.each([
    ['GET', `/people?search=${'a'.repeat(33_000)}`, 431, 'too-large'],
    ['FETCH', '/people', 400, 'invalid'],
  ])('get a problem document if the HTTP parser refuses a %s', async (method, path, status, code) => {
    const answer = await teacher.call(method, path);
    expect(answer).toMatchObject({ status, body: { status, code } });
    expect(answer.headers.get('content-type')).toBe('application/problem+json');
  });

  it('get 202 while the projector is stopped by an event that it cannot store, which it never skips', async () => {
    await chalkpost.sql(
      `alter table reads.people add constraint broken check (full_name <> 'Mia Lee') not valid`,
    );
    const answer = await teacher.call('POST', '/people', mia);
    expect(answer).toMatchObject({ status: 202, body: { id: expect.any(String) } });
    const readiness = () => teacher.call('GET', `${chalkpost.url}/readyz`);
    await until('it is noticed', async () => (await readiness()).status === 503);
    expect((await readiness()).body.faults).toEqual(['The projector is stopped by an error']);

    await chalkpost.sql('alter table reads.people drop constraint broken');
    await chalkpost.settle();
    expect(await teacher.list('/people')).toMatchObject([{ id: answer.body.id }]);
  });
});
