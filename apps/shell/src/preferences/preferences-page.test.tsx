import {
  button,
  choose,
  click,
  expectNotice,
  field,
  mockApi,
  refuse,
  school,
  screen,
  sent,
  textsOf,
} from '@chalkpost/web-testing';
import { visitShell } from '../app.test-kit';

const toggle = (name) => screen.getByRole('switch', { name });

it('sends only the switches that were moved', async () => {
  await visitShell('/preferences');
  await choose('switch', 'Email Notifications');
  expect(screen.getByText('Not saved yet')).toBeVisible();
  await choose('switch', 'Email Notifications');
  expect(screen.queryByText('Not saved yet')).toBeNull();

  await choose('switch', 'Beta Features');
  await click('Save Preferences');
  await expectNotice('Your preferences have been saved.');
  expect(sent('PATCH /preferences')).toEqual([{ betaFeatures: true }]);
  expect(toggle('Beta: Submissions and Plans')).toBeChecked();
});

it('keeps the changes when saving fails', async () => {
  mockApi.use(refuse('patch', '/preferences', 429, 'Too fast'));
  await visitShell('/preferences');
  await choose('switch', 'Weekly Reports');
  await click('Save Preferences');
  expect(textsOf('alert')).toEqual(['Too fast']);
  expect(toggle('Weekly Reports')).toBeChecked();
});

it('turns the calendar feed on, replaces its address and turns it off', async () => {
  await visitShell('/preferences');
  await click('Turn On Feed');
  await expectNotice('Your calendar feed is on.');
  const first = school.calendarUrl;
  expect(field('Secret Address')).toHaveValue(first);

  await click('Replace Address');
  await click('Replace');
  expect(school.calendarUrl).not.toBe(first);
  expect(field('Secret Address')).toHaveValue(school.calendarUrl);

  await click('Turn Off Feed');
  await click('Turn Off');
  expect(school.calendarUrl).toBeNull();
  expect(button('Turn On Feed')).toBeEnabled();
});
