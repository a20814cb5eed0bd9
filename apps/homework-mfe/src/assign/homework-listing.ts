import { useAssignments, type Assignment } from '@chalkpost/api-client';
import { excerpt } from '../editor/excerpt';

/** The reusable homework, for a picker. */
export const homeworkListing = {
  label: 'Homework',
  noun: 'assignments',
  empty: 'No homework yet',
  useItems: useAssignments,
  describe: ({ title, description, instructions }: Assignment): { title: string; detail: string } => ({
    title,
    detail: (description || excerpt(instructions)).slice(0, 200),
  }),
};
