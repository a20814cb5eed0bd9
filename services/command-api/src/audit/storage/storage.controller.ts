import { OldFiles } from '@chalkpost/audit';
import type { Origin } from '@chalkpost/event-store';
import { Quotas } from '@chalkpost/homework';
import type { Access } from '@chalkpost/rules';
import { Body, Controller, Get, Module, Post, Query } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { CallerAccess, CallerOrigin } from '../../auth/guards/signed-in';
import { CommandDispatcher } from '../../cqrs/command-dispatcher';
import { DateField } from '../../http/calendar-fields';
import { Updates, type CommandReceipt } from '../../http/command-routes';
import { ResponseField } from '../../http/response-fields';
import { Returns } from '../../http/returns';
import { RemoveOldFiles, RemoveOldFilesHandler } from './storage.commands';

class Storage {
  @ResponseField.count('Of all files, students’ too.') usedBytes!: number;
  @ApiProperty({ type: 'integer', nullable: true }) maxBytes!: number | null;
  @ResponseField.count('For all the files of any one student.') maxBytesPerStudent!: number;
}

class OldFilesBefore {
  @DateField({ description: 'Of homework that was due before this day.' }) before!: string;
}

class OldFileTotals {
  @ResponseField.count() files!: number;
  @ResponseField.count() bytes!: number;
}

@Controller('api/v1/storage')
class StorageController {
  constructor(
    private readonly commands: CommandDispatcher,
    private readonly quotas: Quotas,
    private readonly oldFiles: OldFiles,
  ) {}

  @Get()
  @Returns(Storage, 'How much the account stores, and may store')
  async getStorage(@CallerAccess() access: Access): Promise<Storage> {
    const { used, account, student } = await this.quotas.of(access.workspace);
    return { usedBytes: used, maxBytes: account === Infinity ? null : account, maxBytesPerStudent: student };
  }

  @Get('old-files')
  @Returns(OldFileTotals, 'What removing old files would free')
  async countOldFiles(
    @CallerAccess() access: Access,
    @Query() { before }: OldFilesBefore,
  ): Promise<OldFileTotals> {
    const files = await this.oldFiles.find(access, before);
    return { files: files.length, bytes: files.reduce((sum, { size }) => sum + size, 0) };
  }

  @Post('remove-old-files')
  @Updates('Delete the files of finished work, and attachments that are no longer used. Text and marks stay')
  removeOldFiles(
    @CallerOrigin() origin: Origin,
    @Body() { before }: OldFilesBefore,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new RemoveOldFiles(origin, { before }));
  }
}

@Module({ controllers: [StorageController], providers: [OldFiles, RemoveOldFilesHandler] })
export class StorageModule {}
