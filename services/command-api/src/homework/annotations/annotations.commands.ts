import type { Readable } from 'node:stream';
import type { InkChange, PageSize } from '@chalkpost/contract';
import { Annotator, type PageId, type WorkId } from '@chalkpost/homework';
import type { Type } from '@nestjs/common';
import { CommandHandler, QueryHandler, type ICommandHandler } from '@nestjs/cqrs';
import { AccessQuery, StreamCommand, type CommandResult } from '../../cqrs/messages';
import type { Annotations } from './annotations.dto';

export class ChangeInk extends StreamCommand<{ page: WorkId & PageId; change: InkChange }> {}
export class AddPagePicture extends StreamCommand<{ page: WorkId & PageId & PageSize; content: Readable }> {}
export class AddFeedbackFile extends StreamCommand<{
  work: WorkId;
  name: string;
  spoken: boolean;
  content: Readable;
}> {}
export class RemoveFeedbackFile extends StreamCommand<{ work: WorkId; fileId: string }> {}
export class GetAnnotations extends AccessQuery<WorkId, Annotations> {}

@QueryHandler(GetAnnotations)
class GetAnnotationsHandler {
  constructor(private readonly annotator: Annotator) {}

  async execute({ access, input }: GetAnnotations): Promise<Annotations> {
    const { pages, files } = await this.annotator.read(access.workspace, input);
    return {
      pages: pages.map(({ picture, ink, ...page }) => ({
        ...page,
        size: picture ? { width: picture.width, height: picture.height } : null,
        ink: ink.map((each) => ({ ...each, submittedAt: undefined })),
      })),
      files: files.map(({ id, name, mediaType, size, spoken, addedAt }) => ({
        id,
        name,
        mediaType,
        size,
        spoken,
        addedAt,
      })),
    };
  }
}

function handler<Input>(
  command: Type<StreamCommand<Input>>,
  run: (annotator: Annotator, command: StreamCommand<Input>) => Promise<CommandResult>,
): Type<ICommandHandler> {
  @CommandHandler(command)
  class Handler {
    constructor(private readonly annotator: Annotator) {}

    execute(given: StreamCommand<Input>): Promise<CommandResult> {
      return run(this.annotator, given);
    }
  }
  return Handler;
}

export const annotationHandlers = [
  GetAnnotationsHandler,
  handler(ChangeInk, async (annotator, { origin, input: { page, change } }) => ({
    id: page.fileId,
    ...(await annotator.changeInk(origin, page, change)),
  })),
  handler(AddPagePicture, async (annotator, { origin, input: { page, content } }) => ({
    id: page.fileId,
    ...(await annotator.addPicture(origin, page, content)),
  })),
  handler(AddFeedbackFile, (annotator, { origin, input: { work, ...file } }) =>
    annotator.addFile(origin, work, file),
  ),
  handler(RemoveFeedbackFile, async (annotator, { origin, input: { work, fileId } }) => ({
    id: fileId,
    ...(await annotator.removeFile(origin, work, fileId)),
  })),
];
