import {
  addHomework,
  address,
  card,
  choose,
  chooseFromMenu,
  click,
  expectNotice,
  fill,
  school,
  screen,
  sent,
  textsOf,
  visit,
  waitFor,
} from '@chalkpost/web-testing';
import remote from '../remote';

const write = (title: string, more = {}) => addHomework(school, { title, instructions: 'Do it.', ...more });

it('narrows the library as the address says, and clears a filter that matches nothing', async () => {
  write('Maps', { tags: ['Atlas'] });
  await visit(remote, '/homework?tag=ATLAS');
  expect(textsOf('article')).toEqual([expect.stringMatching(/Maps.*Atlas/)]);
  await visit(remote, '/homework?search=zebra');
  await click('Clear Filters');
  await waitFor(() => expect(card('The dagger speech')).toHaveTextContent('Last sent to Year 9 English'));
});

it('duplicates homework, and opens the copy', async () => {
  await visit(remote, '/homework');
  await chooseFromMenu('Options for Two sonnets', 'Duplicate');
  expect(await screen.findByLabelText('Homework Title')).toHaveValue('Two sonnets (copy)');
});

it('adds and removes tags of a selection', async () => {
  const maps = write('Maps', { tags: ['Atlas', 'Old'] });
  await visit(remote, '/homework?view=table');
  for (const name of ['Select Maps', 'Select Two sonnets']) await choose('checkbox', name);
  await click('Edit Tags');
  await choose('checkbox', 'Old (1 of 2)');
  await fill({ 'Add Tags': 'Term 1, atl' });
  await click('Atlas');
  await click('Save Tags');
  await expectNotice('Tags saved');
  expect(maps.tags).toEqual(['Atlas', 'Term 1']);
  expect(school.homework.find(({ title }) => title === 'Two sonnets')?.tags).toEqual(['Term 1', 'Atlas']);
});

it('saves tags alone from the editor, and offers no correction', async () => {
  await visit(remote, '/homework/edit-assignment/dagger');
  await screen.findByLabelText('Tags');
  await fill({ Tags: 'Macbeth, macbeth, Essay' });
  await click('Save Changes');
  await expectNotice('Assignment updated successfully');
  expect(sent('PATCH /assignments/dagger')).toEqual([{ tags: ['Macbeth', 'Essay'] }]);
  expect([address(), sent('GET /instances')]).toEqual(['/homework', []]);
});

it('saves quick homework to the library', async () => {
  const spelling = write('Spelling', { isReusable: false });
  await visit(remote, '/homework?show=quick');
  await click('Save to Library', card('Spelling'));
  await expectNotice('Saved to the library');
  expect(spelling.isReusable).toBe(true);
});
