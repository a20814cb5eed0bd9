import { schemeOf, type AssignmentContent, type MarkScheme } from '@chalkpost/homework';
import { versionOf } from '../../http/versions';

export function instanceVersion(
  content: Omit<AssignmentContent, 'description'> & { scheme?: MarkScheme | null },
  dueDate: string | Date,
): string {
  const { title, instructions, checklist, attachments, questions = [] } = content;
  const { keys, rubric, maxScore } = schemeOf(content);
  return versionOf(
    title,
    instructions,
    checklist,
    attachments.map(({ id }) => id),
    new Date(dueDate),
    questions,
    { keys, rubric, maxScore },
  );
}
