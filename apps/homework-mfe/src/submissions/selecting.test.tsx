import {
  addInstance,
  addPerson,
  address,
  card,
  choose,
  click,
  dialog,
  expectNotice,
  field,
  fill,
  fromNow,
  handIn,
  http,
  liveChange,
  mockApi,
  problem,
  reload,
  requests,
  school,
  screen,
  sent,
  textsOf,
  user,
  visit,
  waitFor,
  within,
  workOf,
} from '@chalkpost/web-testing';
import remote from '../remote';

const names = () => textsOf('heading').slice(1);
const box = (name: string) => screen.getByRole('checkbox', { name: new RegExp(`^Select ${name}`) });
const ticked = () => names().filter((name) => box(name).matches(':checked'));
const work = (personId: string) => workOf(school, 'dagger-sent', personId);

beforeEach(() => {
  handIn(school, work('leo'), { answer: 'It is not.' }, fromNow(-1)).late = true;
  handIn(school, work('mia'), { answer: 'Perhaps.' });
});

it('narrows both tabs on the server, and keeps the choices in the address', async () => {
  await visit(remote, '/submissions');
  await fill({ Group: 'Year 9 English' });
  await fill({ Timing: 'Late' });
  expect(names()).toEqual(['Leo Fischer']);
  await fill({ Timing: 'On time', 'Search students or titles...': 'dagger mia' });
  await waitFor(() => expect(names()).toEqual(['Mia Lindqvist']));
  await reload();
  expect(address()).toBe('/submissions?group=year-9&timing=on-time&search=dagger+mia');
  expect(names()).toEqual(['Mia Lindqvist']);

  await choose('tab', 'Pending');
  expect(requests.findLast(({ route }) => route === 'GET /submissions/pending')?.query).toMatchObject({
    groupId: 'year-9',
    search: 'dagger mia',
  });
  await click('Clear Filters');
  expect(address()).toBe('/submissions?tab=pending');
  expect(field('Search students or titles...')).toHaveValue('');
});

it('selects by shift-click and by keyboard, and drops a row that is handed in again', async () => {
  await visit(remote, '/submissions');
  const hands = user.setup({ delay: null });
  await hands.click(box('Mia'));
  await hands.keyboard('{Shift>}');
  await hands.click(box('Amara'));
  await hands.keyboard('{/Shift}');
  expect(ticked()).toEqual(['Mia Lindqvist', 'Leo Fischer', 'Amara Okafor']);
  await hands.keyboard('{Escape}{Shift>}{ArrowUp}{ArrowUp}{ArrowDown}{/Shift}');
  expect(ticked()).toEqual(['Leo Fischer', 'Amara Okafor']);
  expect(screen.getByRole('link', { name: 'Open in Desk' })).toHaveAttribute(
    'href',
    '/inbox/dagger-sent?person=leo',
  );

  handIn(school, work('leo'), { answer: 'It is, after all.' });
  await liveChange();
  expect(ticked()).toEqual(['Amara Okafor']);
});

it('marks the selection as reviewed, and keeps selected the one that is refused', async () => {
  mockApi.use(
    http.post('/instances/{id}/recipients/{personId}/review', ({ params, response }) =>
      params.personId === 'leo' ? response.untyped(problem(409, 'Look at it first.')) : undefined,
    ),
  );
  await visit(remote, '/submissions');
  await choose('checkbox', 'Select all');
  await click('Mark Reviewed (3)');
  await click('Mark Reviewed', await dialog('Mark Reviewed'));
  await expectNotice('Not done for Leo Fischer Look at it first.');
  expect([names(), ticked()]).toEqual([['Leo Fischer'], ['Leo Fischer']]);
  expect(sent('POST /instances/dagger-sent/recipients/amara/review')).toEqual([
    { submittedAt: fromNow(-2), reviewedAt: null },
  ]);
});

it('returns only the marks that are saved or held, and reopens a mistake', async () => {
  Object.assign(work('amara'), { score: 7, maxScore: 10 });
  Object.assign(work('leo'), { score: 4, status: 'done', reviewedAt: fromNow(), marksHeld: true });
  await visit(remote, '/submissions?show=all&homework=dagger-sent');
  expect(card('Amara Okafor')).toHaveTextContent(/Not returned.*Score 7 \/ 10.*Return Marks/);
  expect(card('Leo Fischer')).toHaveTextContent('Marks held');
  await choose('checkbox', 'Select all');
  await click('Return Marks (2)');
  await click('Return Marks', await dialog('Return Marks'));
  await expectNotice('Returned 2 hand-ins');
  expect(sent('POST /instances/dagger-sent/release')).toEqual([{ personIds: ['leo', 'amara'] }]);

  await user.click(box('Amara'));
  await click('Reopen (1)');
  await click('Reopen', await dialog('Reopen'));
  expect(work('amara').status).toBe('submitted');
});

it('selects the pages that are not loaded yet', async () => {
  for (let number = 0; number < 49; number++) {
    const { id: personId } = addPerson(school, {
      fullName: `Singer ${number}`,
      email: `${number}@example.org`,
    });
    const { id } = addInstance(school, { assignmentId: 'dagger', personId, dueDate: fromNow(7) });
    handIn(school, workOf(school, id, personId), { answer: 'La' });
  }
  await visit(remote, '/submissions');
  await user.click(screen.getByLabelText('Select all'));
  await user.click(screen.getByText('Select the Rest Too'));
  expect(await screen.findByText('52 selected')).toBeVisible();
});

it('opens a worksheet in the desk, from its row and from the link in the teacher’s mail', async () => {
  Object.assign(school.instances.find(({ id }) => id === 'dagger-sent') ?? {}, { type: 'worksheet' });
  const desk = '/inbox/dagger-sent?person=leo';
  await visit(remote, '/submissions');
  expect(within(card('Leo Fischer')).getByRole('link', { name: 'View Full' })).toHaveAttribute('href', desk);
  await visit(remote, '/submissions?instance=dagger-sent&person=leo');
  await waitFor(() => expect(address()).toContain(desk));
});
