import {
  address,
  button,
  choose,
  click,
  dialog,
  field,
  fill,
  fromNow,
  http,
  mockApi,
  region,
  reload,
  requests,
  school,
  screen,
  sent,
  settled,
  textsOf,
  user,
  waitFor,
} from '@chalkpost/web-testing';
import { fireEvent } from '@testing-library/react/pure';
import { visitShell } from '../app.test-kit';

const events = () => textsOf('listitem', screen.getByRole('list', { name: 'Events' }));
const queries = (route) => requests.filter((request) => request.route === route).map(({ query }) => query);

describe('the events', () => {
  it('keep the automatic steps in the row of the act that they followed', async () => {
    const entry = (id, description, count?) => ({
      id,
      type: 'EmailSent',
      description,
      occurredAt: fromNow(0),
      actor: { id: 'system', kind: 'system' as const, name: 'Chalkpost' },
      folded: count && { id, count, summary: `${count} emails sent`, lastAt: fromNow(0) },
    });
    const items = [entry('d', 'Mailed', 3), entry('c', 'Sent'), entry('b', 'Added'), entry('a', 'Mailed', 2)];
    mockApi.use(
      http.get('/history', ({ query, response }) =>
        response(200).json({
          items: query.get('fold') ? [entry('e', 'Mailed to Leo')] : items,
          nextCursor: null,
        }),
      ),
    );
    await visitShell('/history');
    expect(events()).toEqual([
      expect.stringMatching(/^Sent.*3 automatic steps$/),
      expect.not.stringContaining('steps'),
      '2 automatic steps',
    ]);
    await click('3 automatic steps');
    expect(events()[0]).toMatch(/3 emails sent.*Mailed to Leo/);
  });

  it('come 24 at a time, each with who did it', async () => {
    school.activity = Array.from({ length: 25 }, (_, at) => ({ ...school.activity[0], id: `event-${at}` }));
    await visitShell('/history');
    expect(events()).toHaveLength(24);
    await click('Show more');
    expect(events()).toHaveLength(25);
    expect(events()[24]).toContain('Hannah Whitfield (teacher)');
    expect(screen.queryByText('Show more')).toBeNull();
  });

  it('are filtered through the address, until the filters are cleared', async () => {
    await visitShell('/history');
    await click('Person: Any');
    await fill({ 'Search people': 'leo' });
    await waitFor(() => expect(screen.getAllByRole('radio')).toHaveLength(1));
    await choose('radio', 'Leo Fischer');
    await click('Apply');
    await fill({ Type: 'Work handed in', From: '2027-02-01' });
    await reload();
    expect(queries('GET /history').at(-1)).toMatchObject({
      personId: 'leo',
      type: 'WorkSubmitted',
      from: '2027-02-01',
    });
    expect(button('Person: Leo Fischer')).toBeVisible();
    expect(events()).toEqual([expect.stringContaining('Leo Fischer handed in')]);

    await fill({ Type: 'Homework assigned' });
    expect(screen.getByText('No events match')).toBeVisible();
    await click('Clear Filters');
    expect(address()).toBe('/history');
    expect(field('From')).toHaveValue('');
  });

  it('open one at a time, and close on Escape', async () => {
    await visitShell('/history');
    await click(/^Leo Fischer handed in/);
    expect(await dialog('Event')).toHaveTextContent('No other event caused this one directly.');
    await user.keyboard('{Escape}');
    await settled();
    expect(address()).toBe('/history');
  });
});

describe('the replay', () => {
  const slide = (stop) =>
    fireEvent.change(screen.getByRole('slider', { name: 'Time' }), { target: { value: stop } });
  const empty = { people: [], groups: [], assignments: [], instances: [], nextCursor: null };

  it('asks once for a whole drag', async () => {
    await visitShell('/history?tab=replay');
    for (let stop = 20; stop >= 0; stop--) slide(stop);
    await waitFor(() => expect(address()).toContain('at=2027-01-20'));
    await settled();
    expect(queries('GET /history/state').map(({ at }) => at)).toEqual([
      undefined,
      expect.stringMatching(/^2027-01-20/),
    ]);
  });

  it('shows a student’s answers, marks and score, and that those were held', async () => {
    const work = school.work.find(({ handIn }) => handIn);
    const instance = school.instances.find(({ id }) => id === work?.instanceId);
    if (!work || !instance) throw new Error('The sample school has no hand-in');
    const question = { promptHtml: '', optionsHtml: [], points: 2 };
    instance.questions = [
      { ...question, id: 'sum', kind: 'number', prompt: '1 + 1' },
      { ...question, id: 'why', kind: 'long', prompt: 'Why?' },
    ];
    Object.assign(work, { marks: { sum: { points: 1, comment: 'Close' }, why: null }, marksHeld: true });
    Object.assign(work, { score: 1, maxScore: 4, answers: { sum: ['2.1'] } });
    await visitShell('/history?tab=replay');
    fireEvent.click(screen.getByRole('button', { name: new RegExp(instance.title) }));
    const row = screen.getByRole('button', { name: new RegExp(work.fullName) });
    expect(row).toHaveTextContent(/Score 1 \/ 4.*Marks held/);
    fireEvent.click(row);
    expect(row.parentElement).toHaveTextContent('1. 1 + 12.11 / 2 · Close2. Why?No answerNot marked');
  });

  it('never shows a slow answer for a later question, and keeps the moment through a reload', async () => {
    const future = '2027-03-08T12:00';
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await visitShell('/history?tab=replay');
    mockApi.use(
      http.get('/history/state', async ({ query, response }) => {
        const cutShort = query.get('at') === future;
        if (!cutShort) await released;
        return response(200).json({ ...empty, at: fromNow(), cutShort });
      }),
    );
    slide(0);
    await waitFor(() => expect(queries('GET /history/state')).toHaveLength(2));
    expect(region('Sent and Scheduled')).toHaveTextContent('The dagger speech');

    const typed = fill({ 'Date and time': future });
    await screen.findByText(/That moment has not come yet/);
    release();
    await typed;
    expect(screen.getByText(/That moment has not come yet/)).toBeVisible();
    await reload();
    expect(screen.getByText(/That moment has not come yet/)).toBeVisible();
  });
});

it('makes an auditor link, which needs a name, and revokes it', async () => {
  await visitShell('/history?tab=auditors');
  expect(screen.getByText('No auditor links')).toBeVisible();
  await click('New Link');
  await click('Create Link');
  expect(textsOf('alert')).toEqual(['Name is required']);
  await fill({ Name: 'County inspector', Expires: 'In 7 days' });
  await click('Create Link');
  expect(sent('POST /auditor-links')).toEqual([{ name: 'County inspector', expiresInDays: 7 }]);
  expect(field('Link')).toHaveValue(school.auditorLinks[0].url);
  await click('Done');

  await click('Revoke County inspector');
  await click('Revoke');
  expect(screen.getByRole('listitem')).toHaveTextContent(/Revoked.*Never used$/);
});
