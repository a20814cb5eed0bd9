import { accountErased, allRows, tablesOf } from '@chalkpost/accounts/test-kit';
import { onStream } from '@chalkpost/projections/test-kit';
import { at } from '@chalkpost/rules/test-kit';
import { planProjection } from './plan-table';

const given = tablesOf(planProjection);
const steps = [{ assignmentId: 'fractions', daysAfterStart: 0, dueAfterDays: 7 }];
const text = { name: 'Algebra', description: 'For the spring' };
const written = onStream('plan-algebra', { type: 'PlanSaved', data: { steps, isNew: true }, text });
const LATER = '2027-03-05T08:00:00.000Z';
const after = async (event) => (await given(written, onStream('plan-algebra', at(LATER, event)))).plans;

describe('the table of homework plans', () => {
  const row = {
    id: 'algebra',
    teacher: 'teacher',
    ...text,
    steps,
    position: '001',
    createdAt: '2027-03-01T10:00:00.000Z',
    deletedAt: null,
  };

  it('has each plan with its steps', async () => {
    expect((await given(written)).plans).toEqual([row]);
  });

  it('takes the text and steps of an edit, and keeps its place in the list', async () => {
    const edited = { name: 'Geometry', description: null };
    expect(await after({ type: 'PlanSaved', data: { steps: [], isNew: false }, text: edited })).toEqual([
      { ...row, ...edited, steps: [] },
    ]);
  });

  it('keeps the name of a deleted plan, since its runs go on', async () => {
    expect(await after({ type: 'PlanDeleted', data: {} })).toEqual([{ ...row, deletedAt: LATER }]);
  });

  it('keeps nothing of an erased account', async () => {
    expect(allRows(await given(written, accountErased))).toEqual([]);
  });
});
