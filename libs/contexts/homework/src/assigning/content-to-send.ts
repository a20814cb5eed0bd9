import type { Settings } from '@chalkpost/config';
import { limits, MEGABYTE } from '@chalkpost/contract';
import type { Streams } from '@chalkpost/event-store';
import type { StoredFile } from '@chalkpost/files';
import { Invalid, TooLarge } from '@chalkpost/rules';
import { toContent, type AssignmentInput } from '../assignments/assignment-input';
import { assignmentStream, contentOf, type AuthoredContent } from '../assignments/assignment.rules';
import { attachable } from '../mail/messages/attaching';

/** A saved assignment, or quick homework that is written for this once. */
export interface ContentSource {
  assignmentId?: string;
  quick?: AssignmentInput;
}

export async function contentToSend(
  { assignmentId, quick }: ContentSource,
  streams: Streams,
  teacher: string,
  settings: Settings,
): Promise<AuthoredContent> {
  let content: AuthoredContent;
  if (quick && !assignmentId) content = await toContent(quick, streams, teacher);
  else if (assignmentId && !quick)
    content = contentOf(await streams.read(assignmentStream, assignmentId, teacher));
  else throw new Invalid('Give either assignmentId or quick');

  refuseUnsendable(content.attachments, settings);
  return content;
}

export function refuseUnsendable(files: StoredFile[], { studentLinks }: Settings): void {
  if (studentLinks || attachable(files, false).length === files.length) return;
  throw new TooLarge(
    `Students cannot open links to this Chalkpost, so all files must fit in the mail: at most ${limits.attachedBytes.withoutLinks / MEGABYTE} MB together.`,
  );
}
