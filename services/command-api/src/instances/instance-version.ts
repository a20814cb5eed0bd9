import type { AssignmentContent } from '@chalkpost/domain';
import { versionOf } from '../http/versions';

export function instanceVersion(
  content: Omit<AssignmentContent, 'description'>,
  dueDate: string | Date,
): string {
  const { title, instructions, checklist, attachments } = content;
  return versionOf(
    title,
    instructions,
    checklist,
    attachments.map(({ id }) => id),
    new Date(dueDate),
  );
}
