import {
  address,
  addRun,
  choose,
  click,
  dialog,
  expectNotice,
  fill,
  follow,
  handIn,
  region,
  school,
  screen,
  sent,
  textsOf,
  visit,
  workOf,
} from '@chalkpost/web-testing';
import remote from '../remote';

const romeo = '/homework/runs/romeo-run';
const steps = () => textsOf('listitem', region('Steps'));
const progressOf = (name: RegExp) => textsOf('cell', screen.getByRole('row', { name }));

it('shows where each student stands, and leads to a step and back', async () => {
  handIn(school, workOf(school, 'romeo-run-0', 'mia'), {});
  await visit(remote, romeo);
  expect(progressOf(/^Mia/)[0]).toBe('Handed in');
  expect(progressOf(/^Noor/)).toEqual(['Sent', 'Waiting', 'Not yet sent']);
  await follow('1. The balcony scene');
  await follow('Part of a plan or repeat');
  expect(address()).toBe(romeo);
});

it('pauses, resumes and cancels a plan, which is then listed as ended', async () => {
  await visit(remote, romeo);
  for (const [action, notice, status] of [
    ['Pause', 'Plan paused', 'Paused'],
    ['Resume', 'Plan resumed', 'Scheduled'],
    ['Cancel Plan', 'Plan canceled', 'Canceled'],
  ]) {
    await click(action);
    await click(action, await dialog());
    await expectNotice(notice);
    expect(steps().at(-1)).toContain(status);
  }
  expect(progressOf(/^Noor/)).toEqual(['Sent', 'Not sent', 'Not sent']);

  await follow('All Plans & Repeats');
  expect(screen.getByText('Nothing is running')).toBeVisible();
  await choose('tab', 'Ended');
  expect(textsOf('listitem')).toEqual([expect.stringMatching(/Romeo and Juliet.*Canceled.*1 of 3 sent/)]);
});

it('shifts a plan, but not into the past', async () => {
  await visit(remote, romeo);
  await click('Shift for a Holiday');
  await fill({ Days: '-30' });
  expect(textsOf('alert')).toEqual(['That would move a step to a day that has passed']);
  await fill({ Days: '7' });
  expect(textsOf('listitem', await dialog())).toEqual([
    '3. Learn your linesSun 21 Mar 2027 · Due Sun 28 Mar',
  ]);
  await click('Shift Plan');
  await expectNotice('Plan shifted by 7 days');
  expect(sent('POST /runs/romeo-run/shift')).toEqual([{ from: '2027-03-14', days: 7 }]);
});

it('skips a week of a repeat, which cannot be shifted', async () => {
  const weeklySteps = [0, 7, 10, 14].map((daysAfterStart) => ({
    ...school.plans[0].steps[0],
    daysAfterStart,
    dueAfterDays: 2,
  }));
  addRun(
    school,
    { planId: null, title: 'Reading', weekdays: [1, 4], steps: weeklySteps },
    { groupId: 'drama', startDate: '2027-03-08', sendTime: '16:00' },
  );
  await visit(remote, '/homework/runs');
  expect(textsOf('listitem')[0]).toMatch(
    /Every Monday, Thursday · Drama · Next to be sent 8 Mar 2027, 16:00/,
  );
  await follow('Reading');
  await click('Skip a Week');
  await fill({ Week: 'Week of Mon 15 Mar 2027' });
  await click('Skip Week');
  expect(sent(`POST /runs/${school.runs[0].id}/skip-week`)).toEqual([{ week: '2027-03-15' }]);
  expect(steps()).toEqual(
    [
      /Scheduled.*Mon 8 Mar 2027 · Due Wed 10 Mar/,
      /Skipped.*Mon 15 Mar.*You skipped its week/,
      /Skipped.*Thu 18 Mar.*You skipped its week/,
      /Scheduled.*Mon 22 Mar/,
    ].map((words) => expect.stringMatching(words)),
  );
  expect(textsOf('button')).not.toContain('Shift for a Holiday');
});
