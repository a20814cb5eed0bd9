import type { Assignment } from '@chalkpost/api-client';
import { useAssignments } from '../list/requests';

/** The reusable homework, for a picker. */
export const homeworkListing = {
  label: 'Homework',
  noun: 'assignments',
  empty: 'No homework yet',
  useItems: useAssignments,
  describe: ({ title, description, excerpt }: Assignment): { title: string; detail: string } => ({
    title,
    detail: (description || excerpt).slice(0, 200),
  }),
};
