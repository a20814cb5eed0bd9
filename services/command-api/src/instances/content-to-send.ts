import type { Settings } from '@chalkpost/config';
import { assignmentStream, contentOf, Invalid, TooLarge, type AssignmentContent } from '@chalkpost/domain';
import type { Streams } from '@chalkpost/event-store';
import { attachable, attachableBytes, MEGABYTE } from '@chalkpost/mail';
import { toContent } from '../assignments/content';
import type { NewInstance } from './instances.dto';

export async function contentToSend(
  { assignmentId, quick }: Pick<NewInstance, 'assignmentId' | 'quick'>,
  streams: Streams,
  teacher: string,
  { studentLinks }: Settings,
): Promise<AssignmentContent> {
  let content: AssignmentContent;
  if (quick && !assignmentId) content = await toContent(quick, streams, teacher);
  else if (assignmentId && !quick)
    content = contentOf(await streams.read(assignmentStream, assignmentId, teacher));
  else throw new Invalid('Give either assignmentId or quick');

  if (studentLinks || attachable(content.attachments, false).length === content.attachments.length)
    return content;
  throw new TooLarge(
    `Students cannot open links to this Chalkpost, so all files must fit in the mail: at most ${attachableBytes.withoutLinks / MEGABYTE} MB together.`,
  );
}
