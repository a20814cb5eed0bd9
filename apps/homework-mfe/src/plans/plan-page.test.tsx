import {
  address,
  button,
  card,
  choose,
  click,
  dialog,
  expectNotice,
  field,
  fill,
  follow,
  fromNow,
  mockApi,
  refuse,
  region,
  reload,
  school,
  screen,
  sent,
  textsOf,
  visit,
} from '@chalkpost/web-testing';
import remote from '../remote';

const plansTab = '/homework?tab=plans';
const items = () => textsOf('listitem', region('Homework in This Plan'));

async function addExisting(title: RegExp) {
  await click('Add Existing Homework');
  await choose('checkbox', title);
  await click('Add to Plan');
}

async function startAssigning() {
  await visit(remote, plansTab);
  await click('Assign', card('Romeo and Juliet'));
  await click(/^Group/);
  await choose('checkbox', /^Year 9/);
  await click('Continue');
  return dialog('Assign Plan');
}

it('offers plans only in beta, and needs a name and homework for one', async () => {
  Object.assign(school, { plans: [], runs: [] });
  school.preferences.betaFeatures = true;
  await visit(remote, '/homework');
  await choose('tab', 'Homework Plans');
  await screen.findByText('No plans yet');
  await follow('Create Homework Plan', screen.getByRole('tabpanel'));
  await click('Save as Draft');
  expect(textsOf('alert')).toEqual(['Plan name is required']);
  expect(button('Assign Plan')).toBeDisabled();
});

it('keeps a plan over the homework form and a reload, reorders it, and saves it', async () => {
  await visit(remote, '/homework/create-plan');
  await fill({ 'Plan Name': 'Macbeth', Description: 'One act a week.' });
  await addExisting(/^The dagger speech/);
  await follow('Add Assignment');
  expect(address()).toBe('/homework/create-assignment?from=create-plan');
  expect(field('When to Send')).toHaveDisplayValue('Week 2');
  await fill({
    'Homework Title': 'Act 3',
    Instructions: 'Read it.',
    'When to Send': 'Custom days',
    'Days After Start': '',
  });
  expect(field('Days After Start')).toHaveValue(0);
  await fill({ 'Days After Start': '400' });
  expect(textsOf('alert')).toEqual(['This cannot exceed 366 days']);
  expect(button('Create Homework')).toBeDisabled();
  await fill({ 'Days After Start': '10', 'Days to Do It': '3' });
  await reload();
  await click('Create Homework');
  await expectNotice('Homework created successfully!');

  await follow('Add Assignment');
  await follow('Cancel');
  expect(address()).toBe('/homework/create-plan');
  await reload();
  expect(field('Plan Name')).toHaveValue('Macbeth');
  expect(items()).toEqual([
    '1. The dagger speechWeek 1, on the start date · 7 days to do it',
    '2. Act 3Week 2, 10 days after the start · 3 days to do it',
  ]);
  await click('Move Act 3 up');
  expect(items()).toEqual([
    expect.stringMatching(/Act 3.*Week 1/),
    expect.stringMatching(/dagger.*10 days after/),
  ]);
  await click('Save as Draft');
  await expectNotice('Plan saved');
  expect(sent('POST /plans')).toEqual([
    {
      name: 'Macbeth',
      description: 'One act a week.',
      steps: [
        { assignmentId: school.homework[0].id, daysAfterStart: 0, dueAfterDays: 3 },
        { assignmentId: 'dagger', daysAfterStart: 10, dueAfterDays: 7 },
      ],
    },
  ]);
  expect(await screen.findByRole('article', { name: 'Macbeth' })).toHaveTextContent(
    /Draft.*One act a week.*2 assignments.*0 groups/,
  );
  await follow('Create Homework Plan');
  expect(field('Plan Name')).toHaveValue('');
});

it('edits a step’s homework, and makes the step wait for a hand-in', async () => {
  school.instances = school.instances.filter(({ assignmentId }) => assignmentId !== 'lines');
  await visit(remote, '/homework/edit-plan/romeo');
  await click('Edit Learn your lines');
  await fill({ 'Homework Title': 'Off book' });
  await choose('checkbox', 'Wait until the student has handed in the one before');
  await click('Save Changes');
  await screen.findByRole('heading', { name: 'Edit Homework Plan' });
  expect(items()[2]).toBe('3. Off bookWhen the one before is handed in · 7 days to do it');
  await click('Save Changes');
  await expectNotice('Plan saved');
  expect(sent('PATCH /assignments/lines')).toEqual([{ title: 'Off book' }]);
  expect(sent('PATCH /plans/romeo')).toMatchObject([
    {
      steps: [
        { daysAfterStart: 0 },
        { waitsForHandIn: true },
        { assignmentId: 'lines', waitsForHandIn: true, dueAfterDays: 7 },
      ],
    },
  ]);
});

it('lets a waiting step take the start date of one that is removed, and forgets that on Cancel', async () => {
  await visit(remote, '/homework/edit-plan/romeo');
  await click('Delete The balcony scene from the plan');
  expect(items()[0]).toMatch(/1\. The tomb scene.*on the start date/);
  await follow('Cancel');
  await follow('Edit');
  expect(items()).toHaveLength(3);
});

it('deletes a plan', async () => {
  await visit(remote, plansTab);
  await click('Delete Romeo and Juliet');
  expect(await dialog('Delete Plan')).toHaveTextContent('it goes on until you cancel it there');
  await click('Delete');
  expect(sent('DELETE /plans/romeo')).toHaveLength(1);
  expect(screen.getByText('No plans yet')).toBeVisible();
});

it('starts a plan today and no earlier, and goes to its run', async () => {
  const assigning = await startAssigning();
  await fill({ 'Start Date': '2027-02-26' });
  expect(textsOf('alert')).toEqual(['This day has already passed']);
  await fill({ 'Start Date': '2027-03-01', 'Start Time': '00:00' });
  expect(assigning).toHaveTextContent('Steps scheduled for earlier today are sent at once.');
  await click('Assign Plan');
  await expectNotice('Plan assigned to Year 9 English (3 students)');
  expect(sent('POST /plans/romeo/assign')).toMatchObject([
    { groupId: 'year-9', startDate: '2027-03-01', sendTime: '00:00' },
  ]);
  expect(address()).toBe(`/homework/runs/${school.runs[0].id}`);
});

describe('a plan whose homework has been deleted', () => {
  beforeEach(() => {
    for (const homework of school.homework) if (homework.id === 'balcony') homework.deletedAt = fromNow();
  });

  it('names it, and cannot be assigned', async () => {
    expect(await startAssigning()).toHaveTextContent(
      /\(3 students\).*"The balcony scene" has been deleted\./,
    );
    expect(button('Assign Plan')).toBeDisabled();
  });

  it('is saved without its steps while they are unchanged, and shows their refusal once they change', async () => {
    await visit(remote, '/homework/edit-plan/romeo');
    expect(items()[0]).toContain('Deleted');
    await fill({ Description: 'For May.' });
    await click('Save Changes');
    await expectNotice('Plan saved');
    expect(sent('PATCH /plans/romeo')).toEqual([{ description: 'For May.' }]);

    mockApi.use(refuse('patch', '/plans/{id}', 404, 'Homework for step 1 not found'));
    await follow('Edit');
    await addExisting(/^Two sonnets/);
    await click('Save Changes');
    expect(textsOf('alert')).toEqual(['Homework for step 1 not found']);
  });
});
