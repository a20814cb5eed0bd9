import {
  addPerson,
  addInstance,
  button,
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
  mockApi,
  refuse,
  reload,
  requests,
  school,
  screen,
  sent,
  settled,
  textsOf,
  user,
  visit,
  workOf,
} from '@chalkpost/web-testing';
import { jest } from '@jest/globals';
import remote from '../remote';

const review = (personId: string) => `/submissions?instance=dagger-sent&person=${personId}`;
const reviewsOf = (personId: string) => sent(`POST /instances/dagger-sent/recipients/${personId}/review`);
const names = () => textsOf('heading').slice(1);

function allHandIn() {
  handIn(school, workOf(school, 'dagger-sent', 'leo'), { answer: 'It is not.' }, fromNow(-1));
  handIn(school, workOf(school, 'dagger-sent', 'mia'), { answer: 'Perhaps.' });
}

it('marks a hand-in as reviewed, and keeps its filter over a reload', async () => {
  await visit(remote, '/submissions');
  expect(textsOf('tab')).toEqual(['Received', 'Pending']);
  await click('Mark Reviewed', card('Amara Okafor'));
  await expectNotice('Marked as reviewed for Amara Okafor');
  expect(reviewsOf('amara')).toEqual([{ submittedAt: fromNow(-2), reviewedAt: null }]);
  expect(screen.getByText('Nothing to review')).toBeVisible();

  await choose('radio', 'Reviewed');
  await reload();
  expect(textsOf('article')).toEqual([
    expect.stringContaining('The dagger speech'),
    expect.stringMatching(/Leo.*Late.*Score 6/),
    expect.stringMatching(/Amara.*Score 8/),
  ]);
});

it('follows up on work that is owed, once for each double click', async () => {
  school.work = school.work.filter(({ instanceId }) => instanceId === 'dagger-sent');
  workOf(school, 'dagger-sent', 'leo').redo = true;
  await visit(remote, '/submissions');
  await choose('tab', 'Pending');
  expect(card('Leo Fischer')).toHaveTextContent('To redo');
  expect(card('Mia Lindqvist')).toHaveTextContent('4 days remaining');

  await user.dblClick(button('Send Reminder', card('Mia Lindqvist')));
  await expectNotice('Reminder queued for Mia Lindqvist');
  await settled();
  expect(card('Mia Lindqvist')).toHaveTextContent('Reminded just now');
  await user.dblClick(button('Mark Done', card('Mia Lindqvist')));
  await settled();
  expect(names()).toEqual(['Leo Fischer']);
  expect(requests.map(({ route }) => route).filter((route) => route.startsWith('POST'))).toEqual([
    'POST /instances/dagger-sent/recipients/mia/remind',
    'POST /instances/dagger-sent/recipients/mia/mark-done',
  ]);

  await choose('radio', 'Missed');
  expect(screen.getByText('Nothing was missed')).toBeVisible();
});

it('names a failed list, and tries again', async () => {
  mockApi.use(refuse('get', '/submissions', 400, 'No', { once: true }));
  await visit(remote, '/submissions');
  expect(screen.getByRole('alert')).toHaveTextContent('Failed to fetch submissions');
  await click('Try Again');
  expect(names()).toEqual(['Amara Okafor']);
});

it('goes on by keyboard past the end of a page', async () => {
  school.work = [];
  for (let number = 0; number < 52; number++) {
    const { id: personId } = addPerson(school, {
      fullName: `Singer ${number}`,
      email: `singer${number}@example.org`,
    });
    const { id } = addInstance(school, { assignmentId: 'dagger', personId, dueDate: fromNow(7) });
    handIn(school, workOf(school, id, personId), { answer: 'La' }, fromNow(number - 52));
  }
  await visit(remote, '/submissions');
  const cards = screen.getAllByRole('article');
  expect(cards).toHaveLength(50);
  await click('View Full', cards.at(-1));
  const open = await dialog('Hand-in from Singer 2');
  for (const name of ['Singer 1', 'Singer 0']) {
    await user.keyboard('j');
    await settled();
    expect(open).toHaveAccessibleName(`Hand-in from ${name}`);
  }
  expect(button('Next', open)).toBeDisabled();
});

it('keeps feedback over a dropped network and a reload, and then asks for a redo', async () => {
  allHandIn();
  mockApi.use(
    http.post(
      '/instances/{id}/recipients/{personId}/review',
      ({ response }) => response.untyped(Response.error()),
      { once: true },
    ),
  );
  await visit(remote, review('leo'));
  await fill({ Feedback: 'Quote more' });
  await choose('checkbox', 'Please redo');
  await fill({ 'Redo By': '2027-03-13' });
  await click('Save and Next');
  expect(screen.getByRole('alert')).toHaveTextContent('could not be reached');

  await reload();
  expect(field('Feedback')).toHaveValue('Quote more');
  expect(field('Redo By')).toHaveValue('2027-03-13');
  await user.dblClick(button('Save and Next'));
  await expectNotice('Returned to Leo Fischer to redo');
  await dialog('Hand-in from Amara Okafor');
  const request = {
    feedback: 'Quote more',
    redo: true,
    dueDate: '2027-03-13',
    submittedAt: fromNow(-1),
    reviewedAt: null,
  };
  expect([reviewsOf('leo'), reviewsOf('amara')]).toEqual([[request, request], []]);
});

it('refuses a score that could mean two numbers', async () => {
  await visit(remote, review('amara'));
  await fill({ Score: '1,000' });
  await click('Send Feedback');
  expect(screen.getByRole('alert')).toHaveTextContent('could mean 1000 or 1');
  expect(reviewsOf('amara')).toEqual([]);
});

it('takes a score with its maximum, and refuses one above the homework’s', async () => {
  workOf(school, 'dagger-sent', 'amara').maxScore = 20;
  await visit(remote, review('amara'));
  await fill({ Score: '21' });
  await click('Send Feedback');
  expect(screen.getByRole('alert')).toHaveTextContent('21 is more than the maximum of 20');
  await fill({ Score: '7/10' });
  expect(field('Score')).toHaveAccessibleDescription('Out of 20');
  await click('Send Feedback');
  expect(reviewsOf('amara')).toMatchObject([{ score: 7, outOf: 10 }]);
});

it('starts from what was saved in the desk, and says that it is held', async () => {
  const given = { points: 6, rubricItemIds: [], comment: 'From the desk' };
  const marks = { submittedAt: null, score: 6, maxScore: 10, holdMarks: true, questions: {} };
  mockApi.use(
    http.get('/instances/{id}/recipients/{personId}/marks', ({ response }) =>
      response(200).json({ ...marks, state: 'marked', whole: { points: 6, given } }),
    ),
  );
  await visit(remote, review('amara'));
  expect(await screen.findByDisplayValue('From the desk')).toHaveAccessibleDescription(/^Marks are held/);
  await click('Save Feedback');
  await expectNotice('It is held until you return the marks');
  expect(reviewsOf('amara')).toMatchObject([{ feedback: 'From the desk', score: 6 }]);
});

it('saves nothing while it cannot tell what was saved in the desk', async () => {
  mockApi.use(refuse('get', '/instances/{id}/recipients/{personId}/marks', 429, 'Too fast'));
  await visit(remote, review('amara'));
  await fill({ Feedback: 'Good.' });
  await click('Send Feedback');
  expect([textsOf('alert'), reviewsOf('amara')]).toEqual([['Too fast'], []]);
});

it('saves a comment, inserts it, and deletes it', async () => {
  await visit(remote, review('amara'));
  await fill({ Feedback: 'Quote more' });
  await click('Save for Reuse');
  await expectNotice('Comment saved');
  await fill({ Feedback: 'Good.' });
  await click('Saved Comments');
  await click('Quote more');
  expect(field('Feedback')).toHaveValue('Good.\nQuote more');
  await click(/^Delete the comment/);
  expect(await dialog()).toHaveTextContent('No saved comments yet');
});

it('does not take a hurried second click for a review of the next hand-in', async () => {
  allHandIn();
  await visit(remote, review('mia'));
  // So that the second click is soon, however slow the machine.
  jest.spyOn(performance, 'now').mockReturnValue(performance.now());
  await click('Save and Next');
  await click('Save and Next', await dialog('Hand-in from Leo Fischer'));
  expect(screen.getByText(/it has not been reviewed yet/)).toBeVisible();
  expect([reviewsOf('mia').length, reviewsOf('leo').length]).toEqual([1, 0]);
});

it('says where replies go while there are none', async () => {
  await visit(remote, '/submissions?tab=replies');
  expect(screen.getByRole('tabpanel')).toHaveTextContent(
    'No replies yetReplies go straight to your own inbox',
  );
  school.installation.repliesAreRead = true;
  await visit(remote, '/submissions');
  await choose('tab', 'Replies');
  expect(screen.getByRole('tabpanel')).toHaveTextContent('it appears here and is forwarded to you');
});
