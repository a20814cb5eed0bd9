import { defineRemote } from '@chalkpost/shell-contract';
import { lazyDialog, lazyRoute, onDemand } from '@chalkpost/ui';
import { BookOpen, ChartLine, ClipboardCheck, FilePlus, Inbox, Palette, Send } from 'lucide-react';

export default defineRemote({
  routes: [
    lazyRoute('/homework', () => import('./list/homework-page'), 'HomeworkPage'),
    lazyRoute('/homework/send', () => import('./send/send-page'), 'SendPage'),
    lazyRoute('/homework/create-assignment', () => import('./editor/create-page'), 'CreatePage'),
    lazyRoute('/homework/edit-assignment/:assignmentId', () => import('./editor/edit-page'), 'EditPage'),
    lazyRoute('/homework/assignment/:assignmentId', () => import('./details/details-page'), 'DetailsPage'),
    lazyRoute('/homework/correct/:instanceId', () => import('./correcting/correct-page'), 'CorrectPage'),
    lazyRoute('/homework/create-plan', () => import('./plans/plan-page'), 'PlanPage'),
    lazyRoute('/homework/edit-plan/:planId', () => import('./plans/plan-page'), 'PlanPage'),
    lazyRoute('/homework/plans/:planId', () => import('./plans/plan-weeks-page'), 'PlanWeeksPage'),
    lazyRoute('/homework/runs', () => import('./runs/runs-page'), 'RunsPage'),
    lazyRoute('/homework/runs/:runId', () => import('./runs/run-page'), 'RunPage'),
    lazyRoute('/homework/templates', () => import('./templates/templates-page'), 'TemplatesPage'),
    lazyRoute('/inbox', () => import('./inbox/inbox-page'), 'InboxPage'),
    lazyRoute('/inbox/:instanceId', () => import('./desk/desk-page'), 'DeskPage'),
    lazyRoute('/sent', () => import('./sent/sent-page'), 'SentPage'),
    lazyRoute('/submissions', () => import('./submissions/submissions-page'), 'SubmissionsPage'),
    lazyRoute('/insights', () => import('./insights/insights-page'), 'InsightsPage'),
  ],
  navigation: [
    { place: 'primary', order: 10, to: '/homework/send', label: 'Send homework', icon: Send },
    { place: 'sidebar', order: 15, to: '/inbox', label: 'Inbox', icon: ClipboardCheck },
    { place: 'sidebar', order: 17, to: '/sent', label: 'Sent', icon: Send },
    { place: 'sidebar', order: 20, to: '/homework', label: 'Homework', icon: BookOpen },
    { place: 'sidebar', order: 60, to: '/submissions', label: 'Submissions', icon: Inbox, inBeta: true },
    { place: 'sidebar', order: 80, to: '/insights', label: 'Insights', icon: ChartLine },
    {
      place: 'account-menu',
      order: 40,
      to: '/homework/templates',
      label: 'Templates & Branding',
      icon: Palette,
    },
    { place: 'dashboard-header', order: 10, to: '/submissions', label: 'View Submissions', icon: Inbox },
    {
      place: 'quick-actions',
      order: 10,
      to: '/homework/create-assignment',
      label: 'Create New Homework',
      icon: FilePlus,
    },
  ],
  search: [
    { kind: 'assignment', to: '/homework/assignment/{id}', icon: BookOpen },
    { kind: 'instance', to: '/homework/assignment/{assignmentId}?instance={id}', icon: Send },
    { kind: 'person', to: '/homework/send?person={id}', label: 'Send homework to {title}', icon: Send },
    { kind: 'group', to: '/homework/send?group={id}', label: 'Send homework to {title}', icon: Send },
    { kind: 'assignment', to: '/homework/send?homework={id}', label: 'Send "{title}"', icon: Send },
  ],
  widgets: {
    'dashboard/top': onDemand(() => import('./dashboard/widgets'), 'Figures'),
    'dashboard/main': onDemand(() => import('./dashboard/widgets'), 'HomeworkOverview'),
    'person/actions': onDemand(() => import('./profiles/replace-links-button'), 'ReplaceLinksButton'),
    'person/main': onDemand(() => import('./profiles/person-work'), 'PersonWork'),
    'group/main': onDemand(() => import('./profiles/group-work'), 'GroupWork'),
  },
  dialogs: {
    'homework/assign': lazyDialog(() => import('./assign/assign-to-target-dialog'), 'AssignToTargetDialog'),
    'homework/results': lazyDialog(() => import('./results/results-dialog'), 'ResultsDialog'),
  },
});
