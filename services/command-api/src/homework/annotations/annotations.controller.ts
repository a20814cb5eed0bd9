import { Readable } from 'node:stream';
import type { Origin } from '@chalkpost/event-store';
import { refuseLargeFile, tidyFileName } from '@chalkpost/files';
import { Annotator, refuseLargePicture } from '@chalkpost/homework';
import type { Access } from '@chalkpost/rules';
import { applyDecorators, Body, Delete, Get, Module, Post, Query, Req } from '@nestjs/common';
import { ApiBody, ApiConsumes } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { CallerAccess, CallerOrigin } from '../../auth/guards/signed-in';
import { BusController } from '../../cqrs/bus-controller';
import type { StreamCommand } from '../../cqrs/messages';
import { Creates, Updates, type CommandReceipt } from '../../http/command-routes';
import { Returns } from '../../http/returns';
import { discard } from '../../http/streamed-bodies';
import { IdParam } from '../../http/validation';
import { InPath, RecipientRoutes } from '../actions/action-routes';
import type { OnRecipient } from '../actions/on-instance';
import { chunksOf } from '../files/upload-file';
import {
  AddFeedbackFile,
  AddPagePicture,
  annotationHandlers,
  ChangeInk,
  GetAnnotations,
  RemoveFeedbackFile,
} from './annotations.commands';
import { Annotations, FeedbackFileQuery, PageChange, PictureQuery } from './annotations.dto';

function TakesFile(description: string): MethodDecorator {
  return applyDecorators(
    ApiConsumes('application/octet-stream'),
    ApiBody({ schema: { type: 'string', format: 'binary' }, description }),
  );
}

@RecipientRoutes()
class AnnotationsController extends BusController {
  @Get('annotations')
  @Returns(Annotations, 'The ink on one recipient’s files, and the recordings and files for them')
  getAnnotations(
    @CallerAccess() access: Access,
    @InPath() { id, personId }: OnRecipient,
  ): Promise<Annotations> {
    return this.queries.execute(new GetAnnotations(access, { instanceId: id, personId }));
  }

  @Post('ink/:workFileId')
  @Updates('Draw on, erase from or rotate one page of a file that was handed in. The file does not change')
  changeInk(
    @CallerOrigin() origin: Origin,
    @InPath() { id, personId }: OnRecipient,
    @IdParam('workFileId', 'File') fileId: string,
    @Body() { page, ...change }: PageChange,
  ): Promise<CommandReceipt> {
    return this.commands.execute(
      new ChangeInk(origin, { page: { instanceId: id, personId, fileId, page }, change }),
    );
  }

  @Post('ink/:workFileId/picture')
  @Updates('Store the picture on which the student sees a page’s ink. A page keeps its first picture')
  @TakesFile('A JPEG of the page, before any rotation.')
  addPagePicture(
    @CallerOrigin() origin: Origin,
    @InPath() { id, personId }: OnRecipient,
    @IdParam('workFileId', 'File') fileId: string,
    @Query() { page: number, width, height }: PictureQuery,
    @Req() request: FastifyRequest,
  ): Promise<CommandReceipt> {
    refuseLargePicture(Number(request.headers['content-length'] ?? 0));
    const page = { instanceId: id, personId, fileId, page: number, width, height };
    return this.upload(request, (content) => new AddPagePicture(origin, { page, content }));
  }

  @Post('feedback-files')
  @Creates('Add a spoken comment or a file to one recipient’s feedback')
  @TakesFile('The file itself. The content type is ignored.')
  addFeedbackFile(
    @CallerOrigin() origin: Origin,
    @InPath() { id, personId }: OnRecipient,
    @Query() { name, spoken = false }: FeedbackFileQuery,
    @Req() request: FastifyRequest,
  ): Promise<CommandReceipt> {
    refuseLargeFile(tidyFileName(name), Number(request.headers['content-length'] ?? 0));
    const work = { instanceId: id, personId };
    return this.upload(request, (content) => new AddFeedbackFile(origin, { work, name, spoken, content }));
  }

  @Delete('feedback-files/:feedbackFileId')
  @Updates('Delete a spoken comment or a file from one recipient’s feedback')
  removeFeedbackFile(
    @CallerOrigin() origin: Origin,
    @InPath() { id, personId }: OnRecipient,
    @IdParam('feedbackFileId', 'File') fileId: string,
  ): Promise<CommandReceipt> {
    return this.commands.execute(
      new RemoveFeedbackFile(origin, { work: { instanceId: id, personId }, fileId }),
    );
  }

  private upload(
    { raw }: FastifyRequest,
    command: (content: Readable) => StreamCommand<unknown>,
  ): Promise<CommandReceipt> {
    const content = Readable.from(chunksOf(raw), { objectMode: false });
    return this.commands.execute(command(content)).finally(() => {
      content.destroy();
      discard(raw);
    });
  }
}

@Module({ controllers: [AnnotationsController], providers: [Annotator, ...annotationHandlers] })
export class AnnotationsModule {}
