import { StepTimes } from '@chalkpost/homework';
import type { Context } from '@chalkpost/host';
import { withTable } from '@chalkpost/kernel';
import { dueRevisionProjection } from './calendar/due-revision-table';
import { planEvents } from './plans/plan-event-table.rules';
import { planProjection } from './plans/plan-table';
import { homeworkPlanStream } from './plans/plan.rules';
import { EndRuns } from './runs/end-runs.follow-up';
import { runEvents } from './runs/run-event-table.rules';
import { RunStepTimes } from './runs/run-step-times';
import { runProjection } from './runs/run-tables';
import { RunSteps } from './runs/run.job';
import { RunPlanner } from './runs/run.planner';
import { runStream } from './runs/run.rules';
import { SkipMail } from './runs/skip-mail.job';
import { comingStepProjection } from './sent/coming-step-table';
import { sendingProjection } from './sent/sending-table';

/** Homework plans, weekly repeats, their runs, and the calendar. */
export const schedulesContext = {
  streams: [withTable(homeworkPlanStream, planEvents), withTable(runStream, runEvents)],
  projections: [
    dueRevisionProjection,
    planProjection,
    runProjection,
    sendingProjection,
    comingStepProjection,
  ],
  followUps: { 'end-runs': EndRuns },
  notifier: {
    planners: { 'run-steps': RunPlanner, 'skip-mail': SkipMail },
    jobs: [RunSteps, SkipMail],
    providers: [{ provide: StepTimes, useClass: RunStepTimes }],
  },
} satisfies Context;
