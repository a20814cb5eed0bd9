import { schemeOf, type AuthoredContent, type MarkScheme } from '@chalkpost/homework';
import { versionOf } from '../../http/versions';

export function assignmentVersion(
  content: Omit<AuthoredContent, 'scheme'> & { scheme?: MarkScheme | null },
  tags: string[],
): string {
  const { title, instructions, description, type, checklist, attachments, questions = [] } = content;
  const fileIds = attachments.map(({ id }) => id);
  return versionOf(
    title,
    instructions,
    description,
    type,
    checklist,
    fileIds,
    questions,
    schemeOf(content),
    tags,
  );
}
