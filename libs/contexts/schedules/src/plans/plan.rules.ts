import { Invalid, NotFound, withChanges, type StreamKind } from '@chalkpost/rules';

export interface PlanStep {
  assignmentId: string;
  /** Null for a step that waits until the student has handed in the one before. */
  daysAfterStart: number | null;
  dueAfterDays: number;
}

export interface PlanText {
  name: string;
  description: string | null;
}

export interface PlanContent extends PlanText {
  steps: PlanStep[];
}

export type PlanEvent =
  | { type: 'PlanSaved'; data: { steps: PlanStep[]; isNew: boolean }; text: PlanText }
  | { type: 'PlanDeleted'; data: Record<string, never> };

/** A sequence of homework with no dates and no students. Assigning it starts a run, which has both. */
export interface HomeworkPlan {
  content?: PlanContent;
  deleted: boolean;
}

export const homeworkPlanStream: StreamKind<HomeworkPlan, PlanEvent> = {
  name: 'plan',
  initial: { deleted: false },
  evolve: (_plan, event) =>
    event.type === 'PlanDeleted'
      ? { deleted: true }
      : { deleted: false, content: { ...event.text, steps: event.data.steps } },
};

export function createHomeworkPlan(plan: HomeworkPlan, content: PlanContent): PlanEvent[] {
  return plan.content || plan.deleted ? [] : [saved(content, true)];
}

/** Runs that have started keep the steps that they started with. */
export function editHomeworkPlan(plan: HomeworkPlan, changes: Partial<PlanContent>): PlanEvent[] {
  const content = withChanges(homeworkPlanContentOf(plan), changes);
  return content ? [saved(content, false)] : [];
}

export function deleteHomeworkPlan(plan: HomeworkPlan): PlanEvent[] {
  if (plan.deleted) return [];
  homeworkPlanContentOf(plan);
  return [{ type: 'PlanDeleted', data: {} }];
}

export function homeworkPlanContentOf(plan: HomeworkPlan): PlanContent {
  if (!plan.content) throw new NotFound('Plan');
  return plan.content;
}

function saved({ steps, ...text }: PlanContent, isNew: boolean): PlanEvent {
  if (steps[0]?.daysAfterStart === null)
    throw new Invalid('The first step cannot wait for a hand-in, since nothing comes before it');
  return { type: 'PlanSaved', data: { steps, isNew }, text };
}
