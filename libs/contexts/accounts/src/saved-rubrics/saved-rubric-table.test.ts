import { accountErased, allRows, onAccount, tablesOf } from '../account/account-story.test-kit';
import { savedRubricProjection } from './saved-rubric-table';

const given = tablesOf(savedRubricProjection);
const items = [{ text: 'No units', points: -0.5 }];
const saved = (rubricId, name) => ({ type: 'RubricSaved', data: { rubricId }, text: { name, items } });
const twoRubrics = onAccount(saved('essay', 'Essay'), saved('lab', 'Lab report'));

describe('the table of saved rubrics', () => {
  it('has each rubric until it is deleted', async () => {
    const deleted = onAccount({ type: 'RubricDeleted', data: { rubricId: 'essay' } });
    expect((await given(twoRubrics, deleted)).savedRubrics).toEqual([
      { id: 'lab', teacher: 'teacher', name: 'Lab report', items, position: '002' },
    ]);
  });

  it('keeps nothing of an erased account', async () => {
    expect(allRows(await given(twoRubrics, accountErased))).toEqual([]);
  });
});
