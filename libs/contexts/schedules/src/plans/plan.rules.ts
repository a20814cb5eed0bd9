import { Invalid, NotFound, withChanges, type StreamKind } from '@chalkpost/rules';

export interface HomeworkPlanStep {
  assignmentId: string;
  /** Null for a step that waits until the student has handed in the one before. */
  daysAfterStart: number | null;
  dueAfterDays: number;
}

export interface HomeworkPlanText {
  name: string;
  description: string | null;
}

export interface HomeworkPlanContent extends HomeworkPlanText {
  steps: HomeworkPlanStep[];
}

export type HomeworkPlanEvent =
  | { type: 'PlanSaved'; data: { steps: HomeworkPlanStep[]; isNew: boolean }; text: HomeworkPlanText }
  | { type: 'PlanDeleted'; data: Record<string, never> };

/** A sequence of homework with no dates and no students. Assigning it starts a run, which has both. */
export interface HomeworkPlan {
  content?: HomeworkPlanContent;
  deleted: boolean;
}

export const homeworkPlanStream: StreamKind<HomeworkPlan, HomeworkPlanEvent> = {
  name: 'plan',
  initial: { deleted: false },
  evolve: (_plan, event) =>
    event.type === 'PlanDeleted'
      ? { deleted: true }
      : { deleted: false, content: { ...event.text, steps: event.data.steps } },
};

export function createHomeworkPlan(plan: HomeworkPlan, content: HomeworkPlanContent): HomeworkPlanEvent[] {
  return plan.content || plan.deleted ? [] : [saved(content, true)];
}

/** Runs that have started keep the steps that they started with. */
export function editHomeworkPlan(
  plan: HomeworkPlan,
  changes: Partial<HomeworkPlanContent>,
): HomeworkPlanEvent[] {
  const content = withChanges(homeworkPlanContentOf(plan), changes);
  return content ? [saved(content, false)] : [];
}

export function deleteHomeworkPlan(plan: HomeworkPlan): HomeworkPlanEvent[] {
  if (plan.deleted) return [];
  homeworkPlanContentOf(plan);
  return [{ type: 'PlanDeleted', data: {} }];
}

export function homeworkPlanContentOf(plan: HomeworkPlan): HomeworkPlanContent {
  if (!plan.content) throw new NotFound('Plan');
  return plan.content;
}

function saved({ steps, ...text }: HomeworkPlanContent, isNew: boolean): HomeworkPlanEvent {
  if (steps[0]?.daysAfterStart === null)
    throw new Invalid('The first step cannot wait for a hand-in, since nothing comes before it');
  return { type: 'PlanSaved', data: { steps, isNew }, text };
}
