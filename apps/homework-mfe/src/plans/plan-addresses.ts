export const plansTab = '/homework?tab=plans';

export const backToPlans = { to: plansTab, label: 'Back to Homework' };

/** A plan that has never been saved has no id. */
export function planAddress(planId?: string): string {
  return planId ? `/homework/edit-plan/${planId}` : '/homework/create-plan';
}

export function planWeeksAddress(planId: string): string {
  return `/homework/plans/${planId}`;
}

export function newItemAddress(planId: string | undefined): string {
  return `/homework/create-assignment?${fromPlan(planId)}`;
}

export function itemAddress(planId: string | undefined, assignmentId: string, place: number): string {
  return `/homework/edit-assignment/${assignmentId}?${fromPlan(planId)}&item=${place}`;
}

function fromPlan(planId: string | undefined) {
  return planId ? `from=create-plan&plan=${planId}` : 'from=create-plan';
}
