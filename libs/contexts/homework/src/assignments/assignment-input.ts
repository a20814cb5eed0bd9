import type { Streams } from '@chalkpost/event-store';
import { findUploads } from '../files/find-uploads';
import type { AssignmentContent, AuthoredContent } from './assignment.rules';
import { withMarking, type MarkingInput } from './marking-input.rules';

/** An assignment as a teacher writes it, with its files named by id. */
export interface AssignmentInput
  extends
    MarkingInput,
    Pick<AssignmentContent, 'title' | 'instructions'>,
    Partial<Pick<AssignmentContent, 'description' | 'type' | 'checklist'>> {
  attachmentIds?: string[];
}

export async function toContent(
  given: AssignmentInput,
  streams: Streams,
  teacher: string,
): Promise<AuthoredContent> {
  const {
    title,
    instructions,
    description = null,
    type = 'text',
    checklist = [],
    attachmentIds = [],
  } = given;
  const attachments = await findUploads(attachmentIds, streams, teacher);
  return withMarking<AuthoredContent>(
    { title, instructions, description, type, checklist, attachments },
    given,
  );
}
