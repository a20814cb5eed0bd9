import type { Streams } from '@chalkpost/event-store';
import type { StoredFile } from '@chalkpost/files';
import { fileStream, uploadedFile, type AssignmentContent } from '@chalkpost/homework';
import { refuseRemoved } from '../files/removed-files';
import type { NewAssignment } from './assignments.dto';

export async function toContent(
  given: NewAssignment,
  streams: Streams,
  teacher: string,
): Promise<AssignmentContent> {
  const {
    title,
    instructions,
    description = null,
    type = 'text',
    checklist = [],
    attachmentIds = [],
  } = given;
  const attachments = await findUploads(attachmentIds, streams, teacher);
  return { title, instructions, description, type, checklist, attachments };
}

export async function findUploads(ids: string[], streams: Streams, teacher: string): Promise<StoredFile[]> {
  await refuseRemoved(streams, teacher, ids);
  return Promise.all([...new Set(ids)].map((id) => streams.read(fileStream, id, teacher).then(uploadedFile)));
}
