import {
  address,
  follow,
  fromNow,
  handIn,
  school,
  screen,
  textsOf,
  user,
  visit,
  workOf,
} from '@chalkpost/web-testing';
import remote from '../remote';

it('lists what awaits marking, returning and release, and opens the desk', async () => {
  handIn(school, workOf(school, 'dagger-sent', 'leo'), { answer: 'No.' }, fromNow(-1)).score = 4;
  Object.assign(handIn(school, workOf(school, 'dagger-sent', 'mia'), {}), {
    status: 'done',
    marksHeld: true,
  });
  await visit(remote, '/inbox');
  expect(textsOf('listitem')).toEqual([
    'The dagger speechYear 9 English · 3 students · Due 5 Mar 20271 to mark1 to return1 held',
  ]);
  await user.keyboard('j');
  expect(screen.getByRole('link', { name: 'The dagger speech' })).toHaveFocus();
  await follow('The dagger speech');
  expect(address()).toMatch(/^\/inbox\/dagger-sent/);
  expect(await screen.findByText('It is real to him.')).toBeVisible();
});

it('says so when there is nothing to mark', async () => {
  workOf(school, 'dagger-sent', 'amara').status = 'done';
  await visit(remote, '/inbox');
  expect(screen.getByText('Nothing to mark')).toBeVisible();
});
