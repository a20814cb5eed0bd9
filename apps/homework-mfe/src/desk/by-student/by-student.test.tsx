import {
  address,
  button,
  choose,
  click,
  dialog,
  expectNotice,
  field,
  fill,
  follow,
  fromNow,
  handIn,
  http,
  liveChange,
  mockApi,
  refuse,
  region,
  reload,
  requests,
  school,
  screen,
  sent,
  textsOf,
  user,
  visit,
  waitFor,
  workOf,
} from '@chalkpost/web-testing';
import remote from '../../remote';
import { holdBack, press, saveState } from '../desk.test-kit';

const desk = '/inbox/dagger-sent';
const sentFor = (personId: string, route: string) =>
  sent(`POST /instances/dagger-sent/recipients/${personId}/${route}`);
const shown = () => textsOf('heading', region('Hand-in'))[0];
const instance = () => school.instances.find(({ id }) => id === 'dagger-sent');

beforeEach(() => {
  const photo = { id: 'photo', name: 'Leo Fischer.txt', mediaType: 'text/plain', size: 9 };
  handIn(school, workOf(school, 'dagger-sent', 'leo'), { answer: 'It is not.', files: [photo] }, fromNow(-1));
  handIn(school, workOf(school, 'dagger-sent', 'mia'), { answer: 'Perhaps.' });
});

it('takes "7/10" and feedback, returns the work, and scales the next score', async () => {
  await visit(remote, desk);
  expect(screen.getByText('1 of 3')).toBeVisible();
  await press('7/10{Enter}wJust right, 4 sure{Control>}{Enter}{/Control}');
  const submittedAt = fromNow(-2);
  expect(sentFor('amara', 'marks')).toEqual([
    { points: 7, outOf: 10, submittedAt },
    { comment: 'Just right, 4 sure' },
  ]);
  expect(sentFor('amara', 'review')).toEqual([{ submittedAt }]);
  expect(shown()).toBe('Leo Fischer');

  await press('50%{Enter}');
  expect(region('Mark')).toHaveTextContent('5 / 10');
  await waitFor(() => expect(address()).toBe(`${desk}?person=leo`));
  await reload();
  expect([shown(), field('Score')]).toEqual(['Leo Fischer', expect.objectContaining({ value: '5' })]);
});

it('shows the next hand-in without asking the server', async () => {
  await visit(remote, desk);
  const letLoad = holdBack('get', '/instances/*');
  await user.keyboard('{ArrowRight}j');
  expect(region('Hand-in')).toHaveTextContent('Perhaps.');
  await letLoad();
});

it('ticks the rubric by number, and undoes on the right student', async () => {
  const rubric = [
    { id: 'quotes', text: 'Quotes', points: 2 },
    { id: 'argues', text: 'Argues', points: 3 },
  ];
  Object.assign(instance() ?? {}, { rubric });
  await visit(remote, desk);
  await press('12j1uu');
  expect(shown()).toBe('Amara Okafor');
  expect(screen.getByRole('checkbox', { name: 'Quotes +2' })).toBeChecked();
  expect(field('Score')).toHaveValue('2');
  expect(sentFor('leo', 'marks').at(-1)).toMatchObject({ points: null, rubricItemIds: [] });
});

it('asks before it returns work that is not marked, and returns nothing while the score is wrong', async () => {
  await visit(remote, desk);
  await press('r');
  expect(region('Mark')).toHaveTextContent('This has no score and no feedback');
  await press('rs11/10{Control>}{Enter}{/Control}');
  expect(textsOf('alert')).toEqual(['11 is more than the maximum of 10']);
  expect([sentFor('amara', 'review').length, sentFor('leo', 'review')]).toEqual([1, []]);
});

it('asks for a redo, and holds marks', async () => {
  await visit(remote, desk);
  await press('d');
  await fill({ 'Redo By': '2027-03-13' }, await dialog('Ask Amara Okafor to Redo'));
  await click('Ask to Redo');
  expect(sentFor('amara', 'review')).toMatchObject([{ redo: true, dueDate: '2027-03-13' }]);
  await choose('checkbox', 'Hold marks');
  await press('8{Enter}');
  expect(instance()?.holdMarks).toBe(true);
  expect(button('Release 1')).toBeVisible();
});

it('hides names everywhere, and remembers it', async () => {
  await visit(remote, `${desk}?person=leo`);
  await press('n');
  await reload();
  expect(shown()).toMatch(/^Student \d$/);
  expect(document.documentElement.innerHTML).not.toMatch(/Okafor|Fischer|Lindqvist/);
  const order = textsOf('option').map((text) => text.slice(0, 9));
  expect(order).toEqual(['Student 1', 'Student 2', 'Student 3']);
  expect(screen.getAllByRole<HTMLOptionElement>('option').map(({ value }) => value)).not.toEqual([
    'amara',
    'leo',
    'mia',
  ]);
});

it('keeps the hand-in that was read when a newer one comes, and returns nothing after a refused mark', async () => {
  await visit(remote, desk);
  const work = workOf(school, 'dagger-sent', 'amara');
  handIn(school, work, { answer: 'I have changed my mind.' });
  await liveChange();
  expect(button('Show the New Hand-in')).toBeVisible();
  expect(region('Hand-in')).not.toHaveTextContent('changed my mind');

  mockApi.use(
    refuse('post', '/instances/{id}/recipients/{personId}/marks', 409, 'They have handed in again'),
  );
  const letSave = holdBack('post', '/instances/*');
  await user.keyboard('6{Enter}r');
  await letSave();
  expect(sentFor('amara', 'marks')).toMatchObject([{ submittedAt: fromNow(-2) }]);
  expect(sentFor('amara', 'review')).toEqual([]);
  expect(textsOf('alert')).toHaveLength(2);
});

it('opens the newest hand-in, though an older one was fetched ahead', async () => {
  await visit(remote, desk);
  handIn(school, workOf(school, 'dagger-sent', 'leo'), { answer: 'I have changed my mind.' });
  await liveChange();
  await press('j');
  expect(region('Hand-in')).toHaveTextContent('changed my mind');
  expect(region('Hand-in')).not.toHaveTextContent('handed in again');
});

it('stops undo at returned work, and leads to the Inbox after the last', async () => {
  await visit(remote, desk);
  await press('7{Enter}r');
  await press('u');
  await expectNotice('Returning cannot be undone. You can still change the mark and feedback.');
  expect([shown(), sentFor('amara', 'marks').length]).toEqual(['Amara Okafor', 1]);
  await press('r8{Enter}r9{Enter}r');
  await follow('Back to Inbox');
  expect(address()).toBe('/inbox');
});

it('keeps changes over a dropped network, and sends the same request again', async () => {
  const route = '/instances/{id}/recipients/{personId}/marks';
  mockApi.use(http.post(route, ({ response }) => response.untyped(Response.error()), { once: true }));
  await visit(remote, desk);
  await press('6{Enter}');
  expect([saveState(), field('Score')]).toEqual(['Not saved', expect.objectContaining({ value: '6' })]);
  expect(dispatchEvent(new Event('beforeunload', { cancelable: true }))).toBe(false);
  await click('Try Again');
  const [first, second] = requests.filter((request) => request.route.startsWith('POST'));
  expect(second).toEqual(first);
  expect(saveState()).toBe('Saved');
});

it('saves what is being typed when the teacher leaves', async () => {
  await visit(remote, desk);
  await press('wSee me');
  expect(saveState()).toBe('Saving');
  await follow('Inbox');
  expect(sentFor('amara', 'marks')).toEqual([{ comment: 'See me' }]);
});
