import type { AssignmentContent } from '@chalkpost/homework';
import { versionOf } from '../../http/versions';

export function assignmentVersion(content: AssignmentContent): string {
  const { title, instructions, description, type, checklist, attachments } = content;
  const fileIds = attachments.map(({ id }) => id);
  return versionOf(title, instructions, description, type, checklist, fileIds);
}
