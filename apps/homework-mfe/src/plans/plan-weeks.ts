import type { HomeworkPlan, Run } from '@chalkpost/api-client';

export interface Stage {
  name: string;
  titles: string[];
  runs: Run[];
}

type PlanStep = HomeworkPlan['steps'][number];

/**
 * The plan's weeks, each with the runs whose last sent step is in it. A step that waits for a hand-in has no week, and
 * stands alone. The stages before and after the weeks are there only if they have runs.
 */
export function stagesOf({ steps }: Pick<HomeworkPlan, 'steps'>, runs: Run[], now: number): Stage[] {
  const stage = (name: string): Stage => ({ name, titles: [], runs: [] });
  const byName = new Map<string, Stage>();
  const byStep = steps.map((step, place) => {
    const name = stageName(step, place);
    const found = byName.get(name) ?? stage(name);
    found.titles.push(step.title);
    byName.set(name, found);
    return found;
  });
  const [before, removed, after] = [
    stage('Not started'),
    stage('On a step since removed'),
    stage('Finished'),
  ];

  for (const run of runs.filter(({ status }) => status !== 'canceled')) {
    const current = run.steps.findLast(({ instanceId, recipientCount }) => instanceId && recipientCount > 0);
    // A run is finished once its last step has left, when its students are still in that week.
    const isStillDue = current?.dueDate && Date.parse(current.dueDate) > now;
    if (run.status === 'finished' && !isStillDue) after.runs.push(run);
    else if (!current) before.runs.push(run);
    else (byStep[placeInPlan(steps, current)] ?? removed).runs.push(run);
  }
  const ifAny = (...stages: Stage[]) => stages.filter((one) => one.runs.length > 0);
  return [...ifAny(before), ...byName.values(), ...ifAny(removed, after)];
}

function stageName({ daysAfterStart }: PlanStep, place: number) {
  return daysAfterStart === null
    ? `Step ${place + 1}, after a hand-in`
    : `Week ${Math.floor(daysAfterStart / 7) + 1}`;
}

/** A run keeps the steps that it started with, so an edited plan may have this one elsewhere. */
function placeInPlan(steps: PlanStep[], { step, assignmentId }: Run['steps'][number]) {
  return steps[step]?.assignmentId === assignmentId
    ? step
    : steps.findIndex((one) => one.assignmentId === assignmentId);
}
