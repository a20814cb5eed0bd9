import { given } from '@chalkpost/rules/test-kit';
import {
  createHomeworkPlan,
  deleteHomeworkPlan,
  editHomeworkPlan,
  homeworkPlanContentOf,
  homeworkPlanStream,
} from './plan.rules';

const step = (daysAfterStart) => ({ assignmentId: 'fractions', daysAfterStart, dueAfterDays: 7 });
const algebra = { name: 'Algebra', description: null, steps: [step(0), step(null)] };

const unwritten = given(homeworkPlanStream);
const written = given(homeworkPlanStream, createHomeworkPlan(unwritten, algebra));
const deleted = given(
  homeworkPlanStream,
  createHomeworkPlan(unwritten, algebra),
  deleteHomeworkPlan(written),
);

describe('a homework plan', () => {
  it('is saved with its name apart from its steps, so that the name is encrypted', () => {
    expect(createHomeworkPlan(unwritten, algebra)).toEqual([
      {
        type: 'PlanSaved',
        data: { steps: algebra.steps, isNew: true },
        text: { name: 'Algebra', description: null },
      },
    ]);
    expect(homeworkPlanContentOf(written)).toEqual(algebra);
  });

  it('is not created again by a repeated request, even after it is deleted', () => {
    expect(createHomeworkPlan(written, algebra)).toEqual([]);
    expect(createHomeworkPlan(deleted, algebra)).toEqual([]);
  });

  it('may have no steps yet, but cannot begin with one that waits', () => {
    expect(createHomeworkPlan(unwritten, { ...algebra, steps: [] })).toHaveLength(1);
    const steps = [step(null), step(3)];
    expect(() => createHomeworkPlan(unwritten, { ...algebra, steps })).toThrow('The first step cannot wait');
    expect(() => editHomeworkPlan(written, { steps })).toThrow('The first step cannot wait');
  });

  it('keeps what an edit does not name', () => {
    expect(editHomeworkPlan(written, { description: 'For the spring' })).toEqual([
      {
        type: 'PlanSaved',
        data: { steps: algebra.steps, isNew: false },
        text: { name: 'Algebra', description: 'For the spring' },
      },
    ]);
  });

  it('records nothing for an edit that changes nothing', () => {
    expect(editHomeworkPlan(written, { name: 'Algebra', steps: [step(0), step(null)] })).toEqual([]);
  });

  it('is deleted once, and then cannot be edited', () => {
    expect(deleteHomeworkPlan(written)).toEqual([{ type: 'PlanDeleted', data: {} }]);
    expect(deleteHomeworkPlan(deleted)).toEqual([]);
    expect(() => editHomeworkPlan(deleted, { name: 'Geometry' })).toThrow('Plan not found');
  });

  it('cannot be deleted if it never existed', () => {
    expect(() => deleteHomeworkPlan(unwritten)).toThrow('Plan not found');
  });
});
