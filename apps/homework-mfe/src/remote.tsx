import { defineRemote } from '@chalkpost/shell-contract';
import { lazyRoute, onDemand } from '@chalkpost/ui';

export default defineRemote({
  routes: [
    lazyRoute('/homework', () => import('./list/homework-page'), 'HomeworkPage'),
    lazyRoute('/homework/create-assignment', () => import('./editor/create-page'), 'CreatePage'),
    lazyRoute('/homework/edit-assignment/:assignmentId', () => import('./editor/edit-page'), 'EditPage'),
    lazyRoute('/homework/assignment/:assignmentId', () => import('./details/details-page'), 'DetailsPage'),
    lazyRoute('/homework/correct/:instanceId', () => import('./correcting/correct-page'), 'CorrectPage'),
    lazyRoute('/homework/create-plan', () => import('./plans/plan-page'), 'PlanPage'),
    lazyRoute('/homework/edit-plan/:planId', () => import('./plans/plan-page'), 'PlanPage'),
    lazyRoute('/homework/runs', () => import('./runs/runs-page'), 'RunsPage'),
    lazyRoute('/homework/runs/:runId', () => import('./runs/run-page'), 'RunPage'),
    lazyRoute('/homework/templates', () => import('./templates/templates-page'), 'TemplatesPage'),
    lazyRoute('/submissions', () => import('./submissions/submissions-page'), 'SubmissionsPage'),
    lazyRoute('/insights', () => import('./insights/insights-page'), 'InsightsPage'),
  ],
  dialogs: {
    'homework/assign': onDemand(() => import('./assign/assign-to-target-dialog'), 'AssignToTargetDialog'),
  },
});
