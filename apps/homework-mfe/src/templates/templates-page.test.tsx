import {
  choose,
  click,
  dialog,
  expectNotice,
  field,
  fill,
  liveChange,
  mockApi,
  pricePlans,
  refuse,
  region,
  school,
  screen,
  sent,
  textsOf,
  user,
  visit,
  waitFor,
} from '@chalkpost/web-testing';
import remote from '../remote';

const page = '/homework/templates';
const expectPreview = (text: string) => waitFor(() => expect(region('Preview')).toHaveTextContent(text));

it('inserts a placeholder at the cursor, previews either email, and saves what has changed', async () => {
  await visit(remote, page);
  await fill({ Subject: 'English', Greeting: 'Dear ,' });
  await user.keyboard('{End}{ArrowLeft}');
  await click('{first_name}');
  expect(field('Greeting')).toHaveValue('Dear {first_name},');
  await expectPreview('English');
  await choose('radio', 'Reminder');
  await expectPreview('Reminder for Alex Example');
  await click('Save Templates');
  await expectNotice('Your templates have been saved.');
  expect(sent('PATCH /templates')).toEqual([
    { homework: { subject: 'English', greeting: 'Dear {first_name},' }, reminder: {} },
  ]);
});

it('keeps the last good preview beside a refusal, and names the refusal on saving too', async () => {
  const refusal = '“{nmae}” in the homework greeting is not a placeholder';
  await visit(remote, page);
  mockApi.use(
    refuse('post', '/templates/preview', 400, refusal),
    refuse('patch', '/templates', 400, refusal),
  );
  await fill({ Greeting: 'Dear {nmae},' });
  await expectPreview(refusal);
  await expectPreview('Homework for Alex Example');
  await click('Save Templates');
  expect(textsOf('alert')).toEqual([refusal]);
});

it('offers the upgrade for each part that the plan lacks', async () => {
  school.billing.plan = pricePlans.free;
  await visit(remote, page);
  expect(region('Templates')).toHaveTextContent('Your plan does not include custom templates.');
  expect(screen.queryByLabelText('Greeting')).toBeNull();
  await click('Upgrade', region('Templates'));
  await click('Close', await dialog('billing/upgrade'));

  school.billing.plan = pricePlans.pro;
  await liveChange();
  expect(field('Greeting')).toBeVisible();
  expect(region('Branding')).toHaveTextContent('Your plan does not include custom branding.');
  expect(screen.getAllByRole('button', { name: 'Upgrade' })).toHaveLength(1);
});
