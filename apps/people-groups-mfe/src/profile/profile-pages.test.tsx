import {
  addInstance,
  address,
  card,
  choose,
  chooseFromMenu,
  click,
  dialog,
  expectNotice,
  follow,
  fromNow,
  goBack,
  liveChange,
  mockApi,
  refuse,
  region,
  school,
  screen,
  textsOf,
  visit,
  workOf,
} from '@chalkpost/web-testing';
import remote from '../remote';

const title = () => screen.getByRole('heading', { level: 1 });
const href = (name) => screen.getByRole('link', { name }).getAttribute('href');

describe('a person’s page', () => {
  it('gives the details and figures, and leads to sending', async () => {
    Object.assign(school.people[0], { guardianEmail: 'ngozi@example.org', unsubscribed: true });
    await visit(remote, '/people/amara');
    expect(title()).toHaveTextContent('Amara Okafor');
    expect(textsOf('term', region('About'))).toEqual(['Joined', 'Groups', 'Gradebook', 'Guardian']);
    expect(region('About')).toHaveTextContent(/30 Jan 2027.*Year 9 English.*ngozi@example.org/);
    expect(screen.getByRole('group', { name: 'Done Assignments' })).toHaveTextContent('2');
    expect(screen.getByText(/They have unsubscribed/)).toBeVisible();
    expect(href('Send homework')).toBe('/homework/send?person=amara');
    expect(href('Gradebook of Year 9 English')).toBe('/groups/year-9/gradebook');
  });

  it('starts from the last homework that was sent and not canceled', async () => {
    const terms = { personId: 'tom', dueDate: fromNow(9), quick: { title: 'Scales', instructions: 'Play.' } };
    addInstance(school, { ...terms, id: 'last' });
    addInstance(school, { ...terms, id: 'mistake' });
    addInstance(school, { ...terms, id: 'coming', scheduledSendDate: fromNow(2) });
    workOf(school, 'mistake', 'tom').status = 'canceled';
    await visit(remote, '/people/tom');
    expect(href('Start from Last Homework')).toBe('/homework/send?person=tom&again=last');

    school.work = [];
    await liveChange();
    expect(screen.queryByRole('link', { name: 'Start from Last Homework' })).toBeNull();
  });

  it('goes to the list after deleting, and to the kept person after merging', async () => {
    await visit(remote, '/people/leo');
    await chooseFromMenu('Options for Leo Fischer', 'Merge');
    await choose('radio', /Tom Reid/);
    await click('Merge', await dialog('Merge Students'));
    expect(address()).toBe('/people/tom');

    await chooseFromMenu('Options for Tom Reid', 'Delete');
    await click('Delete', await dialog('Delete Student'));
    await expectNotice('Tom Reid has been deleted');
    expect(address()).toBe('/people');
  });

  it('says when there is no such person', async () => {
    await visit(remote, '/people/nonsense');
    expect(screen.getByText('Person not found or already deleted')).toBeVisible();
    await follow('Go to People');
    expect(address()).toBe('/people');
  });

  it('names a failure, and tries again', async () => {
    mockApi.use(refuse('get', '/people/{id}', 429, 'Too fast', { once: true }));
    await visit(remote, '/people/leo');
    expect(screen.getByRole('alert')).toHaveTextContent(/Failed to load student profile.*Too fast/);
    await click('Try Again');
    expect(title()).toHaveTextContent('Leo Fischer');
  });
});

it('shows a group’s page until the group is deleted elsewhere', async () => {
  await visit(remote, '/groups');
  await follow('View Profile', card('Drama'));
  expect(await screen.findByTitle('Group ID: drama')).toBeVisible();
  expect(screen.getByRole('group', { name: 'Total Members' })).toHaveTextContent('3');
  expect(region('Members')).toHaveTextContent(/NHNoor Haddad.*noor.haddad@example.org.*30 Jan 2027/);
  expect(href('Gradebook')).toBe('/groups/drama/gradebook');
  expect(href('Send homework')).toBe('/homework/send?group=drama');

  school.groups.shift();
  await liveChange();
  expect(screen.getByText('Group not found or already deleted')).toBeVisible();
});

it('gives a group’s result in the homework that has marks', async () => {
  for (const work of school.work) work.score = null;
  Object.assign(workOf(school, 'dagger-sent', 'leo'), { score: 3, maxScore: 4 });
  await visit(remote, '/groups/year-9');
  expect(textsOf('listitem', region('Marks'))).toEqual([expect.stringMatching(/dagger.*75%$/)]);
});

it.each([
  ['/people?person=leo&cancel=one', '/people/leo?cancel=one'],
  ['/people?search=leo&person=leo&replace-links', '/people/leo?replace-links='],
  ['/groups?group=drama&members=drama', '/groups/drama?members=drama'],
])('leads from %s to the page, and lets Back leave it', async (former, page) => {
  await visit(remote, '/people/deleted');
  await visit(remote, former);
  expect(address()).toBe(page);
  await goBack();
  expect(address()).toBe('/people/deleted');
});
