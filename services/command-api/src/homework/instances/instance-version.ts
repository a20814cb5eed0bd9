import type { AssignmentContent } from '@chalkpost/homework';
import { versionOf } from '../../http/versions';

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
