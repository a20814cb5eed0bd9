import { accountOf } from '@chalkpost/accounts';
import { Settings } from '@chalkpost/config';
import { Streams } from '@chalkpost/event-store';
import type { StoredFile } from '@chalkpost/files';
import {
  assignmentStream,
  contentOf,
  correct,
  findUploads,
  instanceStream,
  ownContentOf,
  refuseUnsendable,
  termsOf,
  type AssignmentContent,
} from '@chalkpost/homework';
import { CommandHandler } from '@nestjs/cqrs';
import { StreamHandler } from '../../cqrs/handlers';
import { StreamCommand, type CommandResult } from '../../cqrs/messages';
import { refuseChanged, type Condition } from '../../http/versions';
import type { Correcting } from './correcting.dto';
import { instanceVersion } from './instance-version';

export class CorrectInstance extends StreamCommand<{ id: string } & Correcting & Condition> {}

@CommandHandler(CorrectInstance)
export class CorrectInstanceHandler extends StreamHandler {
  constructor(
    streams: Streams,
    private readonly settings: Settings,
  ) {
    super(streams);
  }

  execute({
    origin,
    input: { id, ifMatch, attachmentIds, ...given },
  }: CorrectInstance): Promise<CommandResult> {
    const { workspace: teacher } = origin;
    return this.decideAtHead(instanceStream, id, origin, async (instance, now) => {
      const { assignmentId, dueDate } = termsOf(instance);
      const content =
        ownContentOf(instance) ?? contentOf(await this.streams.read(assignmentStream, assignmentId, teacher));
      refuseChanged(ifMatch, 'This homework', () => instanceVersion(content, dueDate));
      const attachments = attachmentIds && (await this.filesNamed(attachmentIds, content, teacher));
      const { profile } = await accountOf(this.streams, teacher);
      return correct(instance, { ...given, attachments }, { content, zone: profile.timeZone, now });
    });
  }

  /** A file that the instance already has may stay, even if it has been removed from the storage. */
  private async filesNamed(
    ids: string[],
    { attachments }: AssignmentContent,
    teacher: string,
  ): Promise<StoredFile[]> {
    const fresh = ids.filter((id) => !attachments.some((file) => file.id === id));
    const known = [...attachments, ...(await findUploads(fresh, this.streams, teacher))];
    const files = [...new Set(ids)].flatMap((id) => known.find((file) => file.id === id) ?? []);
    if (fresh.length > 0) refuseUnsendable(files, this.settings);
    return files;
  }
}
