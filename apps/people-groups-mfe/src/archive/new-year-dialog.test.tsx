import {
  address,
  button,
  choose,
  click,
  dialog,
  expectNotice,
  field,
  fill,
  liveChange,
  region,
  school,
  screen,
  sent,
  user,
  visit,
} from '@chalkpost/web-testing';
import remote from '../remote';

const start = 'Start the New Year';

async function open() {
  await visit(remote, '/groups?new-year');
  await dialog('Start a New Year');
  await screen.findByRole('list', { name: 'Classes' });
}

it('changes nothing until something is chosen, and then sends only that', async () => {
  await open();
  expect(button(start)).toBeDisabled();
  await click('Suggest Next Names');
  expect(field('New name for Year 9 English')).toHaveValue('Year 10 English');
  expect(region('What will happen')).toHaveTextContent(
    'Year 9 English will be renamed Year 10 English.1 class stays as it is.',
  );
  await user.type(field('New name for Year 9 English'), '{Enter}');
  await fill({ 'What happens to Drama': 'Archive the class' });
  await choose('checkbox', 'Archive the students of Drama too');
  await click(start);
  await expectNotice('The new year has started 2 classes changed');
  expect(sent('POST /new-year')).toEqual([
    {
      version: expect.any(Number),
      classes: [
        { groupId: 'drama', archive: true, archivePeople: true },
        { groupId: 'year-9', name: 'Year 10 English' },
      ],
    },
  ]);
  expect(address()).toBe('/groups');
});

it('waits for a class to move to, and warns that its students stay', async () => {
  await open();
  await fill({ 'What happens to Drama': 'Move its students' });
  expect(button(start)).toBeDisabled();
  await fill({ 'Move the students of Drama to': 'Year 9 English' });
  expect(region('What will happen')).toHaveTextContent('will join the 3 students staying in Year 9 English');
  expect(button(start)).toBeEnabled();
});

it('reloads and asks again when another tab was first, even after a live change', async () => {
  await open();
  await click('Suggest Next Names');
  await fill({ 'What happens to Drama': 'Archive the class' });
  school.groups[1].name = 'Year 10 English';
  await liveChange();
  await click(start);
  expect(screen.getByRole('alert')).toHaveTextContent(
    'Your classes were changed elsewhere, so nothing was done.',
  );
  expect(field('What happens to Year 10 English')).toHaveValue('keep');

  await click(start);
  await expectNotice('1 class changed');
  expect(school.groups).toMatchObject([{ archivedAt: expect.any(String) }, { name: 'Year 10 English' }]);
});
