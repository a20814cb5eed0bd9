import { Streams, type Origin } from '@chalkpost/event-store';
import { FileStore, refuseLargeFile, tidyFileName } from '@chalkpost/files';
import { getFile, refuseRemoved, type OwnedFile } from '@chalkpost/homework';
import { NotFound, type Access } from '@chalkpost/rules';
import { Controller, Get, Module, Post, Query, Req, Res } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiBody, ApiConsumes, ApiOperation, ApiResponse } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { CallerAccess, CallerOrigin } from '../../auth/guards/signed-in';
import { BusController } from '../../cqrs/bus-controller';
import { CommandDispatcher } from '../../cqrs/command-dispatcher';
import { sqlQueryHandler } from '../../cqrs/handlers';
import { AccessQuery } from '../../cqrs/messages';
import { Creates, type CommandReceipt } from '../../http/command-routes';
import { FlagField, TextField } from '../../http/fields';
import { discard } from '../../http/streamed-bodies';
import { IdParam } from '../../http/validation';
import { sendFile } from './send-file';
import { UploadFile, UploadFileHandler } from './upload-file';

class UploadQuery {
  @TextField('name', 1_000, { description: 'The file’s name. A long one is shortened.' }) name!: string;
}

class FileQuery {
  @FlagField('Have the browser save the file, also if it could show it.') download?: boolean;
}

class GetFile extends AccessQuery<string, Omit<OwnedFile, 'teacher'>> {}

const bytes = { type: 'string', format: 'binary' };
const content = { '*/*': { schema: bytes } };

@Controller('api/v1/files')
class FilesController extends BusController {
  constructor(
    commands: CommandDispatcher,
    queries: QueryBus,
    private readonly store: FileStore,
    private readonly streams: Streams,
  ) {
    super(commands, queries);
  }

  @Post()
  @Creates('Store a file, to attach it to homework')
  @ApiConsumes('application/octet-stream')
  @ApiBody({ schema: bytes, description: 'The file itself. The content type is ignored.' })
  uploadFile(
    @CallerOrigin() origin: Origin,
    @Query() { name }: UploadQuery,
    @Req() { raw }: FastifyRequest,
  ): Promise<CommandReceipt> {
    refuseLargeFile(tidyFileName(name), Number(raw.headers['content-length'] ?? 0));
    return this.commands.execute(new UploadFile(origin, { name, content: raw })).finally(() => discard(raw));
  }

  @Get(':id')
  @ApiOperation({ summary: 'An attachment, or a file from a student' })
  @ApiResponse({ status: 200, content, description: 'The whole file.' })
  @ApiResponse({ status: 206, content, description: 'The part that the Range header asks for.' })
  async getFile(
    @CallerAccess() access: Access,
    @IdParam('id', 'File') id: string,
    @Query() { download }: FileQuery,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const file = await this.queries.execute(new GetFile(access, id)).catch(async (error: unknown) => {
      if (error instanceof NotFound) await refuseRemoved(this.streams, access.workspace, [id]);
      throw error;
    });
    await sendFile(reply, this.store, { ...file, teacher: access.workspace }, download);
  }
}

@Module({ controllers: [FilesController], providers: [UploadFileHandler, sqlQueryHandler(GetFile, getFile)] })
export class FilesModule {}
