import {
  address,
  chooseFromMenu,
  expectNotice,
  follow,
  school,
  screen,
  user,
  visit,
  waitFor,
  within,
} from '@chalkpost/web-testing';
import remote from '../remote';
import { spanAround } from './calendar-span';

const titles = () => screen.queryAllByRole('rowheader').map(({ textContent }) => textContent);
const expectTitles = (...expected: string[]) => waitFor(() => expect(titles()).toEqual(expected));
const row = (title: string) => screen.getByRole('row', { name: new RegExp(`^${title}`) });

it('opens at what matters now, and keeps each choice in the address', async () => {
  await visit(remote, '/sent');
  await expectTitles('Two sonnets', 'The dagger speech', 'The balcony scene', 'Learn your lines');
  expect(row('The dagger speech')).toHaveTextContent(/Year 9 English.*Sent1 of 31 to mark/);

  await user.click(screen.getByRole('radio', { name: 'Coming' }));
  await expectTitles('Learn your lines', 'Learn your lines', 'The tomb scene');
  expect(screen.getByRole('link', { name: 'The tomb scene' })).toHaveAttribute(
    'href',
    '/homework/runs/romeo-run',
  );

  await user.selectOptions(screen.getByRole('combobox', { name: 'Class' }), 'Year 9 English');
  expect(await screen.findByText('Nothing matches these filters')).toBeVisible();
  expect(address()).toBe('/sent?state=coming&group=year-9');
  await follow('Show All States');
  await expectTitles('The dagger speech', 'Two sonnets');
});

it('searches every state, and says when the dates are the wrong way round', async () => {
  await visit(remote, '/sent?search=tomb&from=nonsense');
  await expectTitles('The tomb scene');
  await user.type(screen.getByLabelText('From'), '2027-03-09');
  await user.type(screen.getByLabelText('To'), '2027-03-02');
  expect(await screen.findByText('The date in To is before the one in From.')).toBeVisible();
});

it('offers what the server allows for a row', async () => {
  Object.assign(school.instances.find(({ id }) => id === 'dagger-sent') ?? {}, { isReusable: false });
  await visit(remote, '/sent');
  const menu = 'Options for The dagger speech for Year 9 English';
  await chooseFromMenu(menu, 'Save to Library');
  await expectNotice('Saved to the library');
  await chooseFromMenu(menu, 'Extend Due Date');
  expect(await screen.findByRole('dialog', { name: /Extend/ })).toBeVisible();
});

it('shows a week by due day, with what leaves, and is worked by keyboard', async () => {
  await visit(remote, '/sent?view=week');
  const days = within(await screen.findByRole('list', { name: 'Days' })).getAllByRole('listitem');
  expect(days.map(({ textContent }) => textContent).slice(0, 5)).toEqual([
    'Mon 1 Mar · Today',
    'Tue 2 Mar',
    'Wed 3 MarLearn your lines Drama Leaves 09:00',
    'Thu 4 Mar',
    'Fri 5 MarThe dagger speech Year 9 English Sent · 1 of 3',
  ]);
  screen.getByRole('link', { name: 'Thu 4 Mar' }).focus();
  await user.keyboard('{ArrowRight}{Enter}');
  await expectTitles('The dagger speech');
});

it.each([
  ['2027-02-14', 'month', ['2027-02-01', '2027-02-28', '2027-01-01', '2027-03-01']],
  ['2027-01-31', 'month', ['2026-12-28', '2027-01-31', '2026-12-01', '2027-02-01']],
  ['2027-05-01', 'month', ['2027-04-26', '2027-06-06', '2027-04-01', '2027-06-01']],
  ['2027-03-28', 'week', ['2027-03-22', '2027-03-28', '2027-03-15', '2027-03-29']],
] as const)('puts %s in a %s of whole weeks', (date, span, [from, to, previous, next]) => {
  expect(spanAround(date, span)).toEqual({ from, to, previous, next });
});
