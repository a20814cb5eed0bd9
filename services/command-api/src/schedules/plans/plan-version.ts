import type { HomeworkPlanContent } from '@chalkpost/schedules';
import { versionOf } from '../../http/versions';

export function planVersion({ name, description, steps }: HomeworkPlanContent): string {
  const timed = steps.map((step) => [step.assignmentId, step.daysAfterStart, step.dueAfterDays]);
  return versionOf(name, description, timed);
}
