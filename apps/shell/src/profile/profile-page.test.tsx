import {
  chooseFromMenu,
  click,
  expectNotice,
  field,
  fill,
  http,
  mockApi,
  region,
  reload,
  school,
  screen,
  sent,
  textsOf,
} from '@chalkpost/web-testing';
import { visitShell } from '../app.test-kit';

const saved = 'Your profile has been saved successfully.';

it('checks the name, and saves only what has changed', async () => {
  await visitShell('/');
  await chooseFromMenu('Account menu', 'Profile Settings');
  await fill({ 'Full Name': ' ' });
  expect(field('Time Zone')).toHaveValue('Europe/London');
  await click('Save Changes');
  expect(textsOf('alert')).toEqual(['Name cannot be empty', 'Validation ErrorName cannot be empty']);

  await fill({ 'Full Name': 'Hannah Reed', 'Display Name': 'Ms Reed' });
  await click('Save Changes');
  await expectNotice(saved);
  expect(sent('PATCH /profile')).toEqual([{ fullName: 'Hannah Reed', displayName: 'Ms Reed' }]);
  await reload();
  expect(field('Display Name')).toHaveValue('Ms Reed');
});

it('keeps what another tab has saved, and asks where both changed one field', async () => {
  await visitShell('/profile');
  await fill({ 'Display Name': 'Ms Reed' });
  school.teacher.fullName = 'Hannah Reed';
  await click('Save Changes');
  await expectNotice(saved);
  expect(field('Full Name')).toHaveValue('Hannah Reed');

  await fill({ 'Display Name': 'Dr Reed' });
  school.teacher.displayName = 'Mrs Reed';
  await click('Save Changes');
  expect(screen.getByRole('group', { name: 'Sender’s name: two versions' })).toHaveTextContent(
    /Mrs Reed.*Dr Reed/,
  );
  expect(school.teacher.displayName).toBe('Mrs Reed');
  await click('Keep Mine');
  await click('Save Changes');
  expect(school.teacher).toMatchObject({ fullName: 'Hannah Reed', displayName: 'Dr Reed' });
});

it('offers to move what is scheduled in another zone, and takes no for an answer', async () => {
  const elsewhere = { instanceIds: ['lines-scheduled'], runIds: [], timeZones: ['Europe/Paris'] };
  mockApi.use(http.get('/schedules/other-zones', ({ response }) => response(200).json(elsewhere)));
  await visitShell('/profile');
  expect(region('Move Scheduled Homework?')).toHaveTextContent(
    '1 piece of scheduled homework still goes by the clock in Europe/Paris',
  );
  await click('Leave As It Is');
  expect(screen.queryByText('Move Scheduled Homework?')).toBeNull();
});
