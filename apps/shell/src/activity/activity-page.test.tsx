import {
  click,
  fromNow,
  liveChange,
  mockApi,
  refuse,
  school,
  screen,
  textsOf,
  visitSlot,
  within,
} from '@chalkpost/web-testing';
import { visitShell } from '../app.test-kit';
import ownParts from '../own-parts';

const numbers = () => textsOf('listitem').map((text) => Number(/Set (\d+) was/.exec(text)?.[1]));
const downFrom = (newest, count = newest) => Array.from({ length: count }, (_, at) => newest - at);

function addSet(number: number) {
  school.activity.unshift({
    id: `set-${number}`,
    activityType: 'group_created',
    title: 'Group created',
    description: `Set ${number} was created`,
    actorId: 'hannah',
    groupId: `set-${number}`,
    groupName: `Set ${number}`,
    personId: null,
    personName: null,
    assignmentId: null,
    assignmentTitle: null,
    instanceId: null,
    runId: null,
    subjectDeleted: false,
    createdAt: fromNow(),
  });
}

beforeEach(() => void (school.activity = []));

it('says who did what and when, and links only to what is still there', async () => {
  [1, 2].forEach(addSet);
  school.activity[1].subjectDeleted = true;
  await visitShell('/activity');
  expect(textsOf('listitem')[0]).toMatch(/Just now.*Hannah Whitfield · 1 Mar 2027/);
  expect(within(screen.getByRole('main')).getByRole('link')).toHaveAttribute('href', '/groups/set-2');
});

it('takes new entries on top, drops none at the end, and loads more', async () => {
  downFrom(27).reverse().forEach(addSet);
  await visitShell('/activity');
  expect(numbers()).toEqual(downFrom(27, 25));
  addSet(28);
  await liveChange();
  expect(numbers()).toEqual(downFrom(28, 26));

  mockApi.use(refuse('get', '/activity', 429, 'Too fast', { once: true }));
  await click('Load More');
  await click('Could not load more. Try again');
  expect(numbers()).toEqual(downFrom(28));
  expect(textsOf('button', screen.getByRole('main'))).toEqual([]);
});

it('shows a group’s own entries in its profile', async () => {
  [1, 2].forEach(addSet);
  await visitSlot(ownParts, 'group/side', { groupId: 'set-1' });
  await screen.findByRole('list');
  expect(numbers()).toEqual([1]);
});
