import type { Origin } from '@chalkpost/event-store';
import { GroupJoins } from '@chalkpost/homework';
import { listRoster, refuseLargeRoster, rosterRows, type ListedPerson } from '@chalkpost/roster';
import type { Access } from '@chalkpost/rules';
import { CSV_TYPE, toCsv } from '@chalkpost/spreadsheets';
import { Controller, Get, Module, Post, Query, Res, UseInterceptors } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiBody, ApiConsumes, ApiOperation, ApiResponse } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { CallerAccess, CallerOrigin } from '../../auth/guards/signed-in';
import { sqlQueryHandler } from '../../cqrs/handlers';
import { AccessQuery } from '../../cqrs/messages';
import { ReadTableWaiter } from '../../cqrs/read-table-waiter';
import { Idempotent } from '../../http/command-routes';
import { PostedFile, ReadingFile } from '../../http/posted-file';
import { ImportPeople, ImportPeopleHandler } from './import-people';
import { ImportReport } from './import-report.dto';
import { ImportQuery } from './import.dto';

class ListRoster extends AccessQuery<undefined, ListedPerson[]> {}

const bytes = { type: 'string', format: 'binary' };

@Controller('api/v1')
class RosterFilesController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly readTables: ReadTableWaiter,
  ) {}

  @Post('people/import')
  @UseInterceptors(new ReadingFile(refuseLargeRoster))
  @ApiOperation({
    summary: 'Add or update the people and groups of a CSV, xlsx or vCard file, or of an address list',
  })
  @ApiConsumes('application/octet-stream')
  @ApiBody({ schema: bytes, description: 'The file itself. The content type is ignored.' })
  @Idempotent()
  @ApiResponse({ status: 200, type: ImportReport, description: 'A dry run. Nothing is stored.' })
  @ApiResponse({ status: 201, type: ImportReport, description: 'Stored, and queries show it.' })
  @ApiResponse({ status: 202, type: ImportReport, description: 'Stored, and queries will show it soon.' })
  async importPeople(
    @CallerOrigin() origin: Origin,
    @Query() options: ImportQuery,
    @PostedFile() file: Buffer,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<ImportReport> {
    const { report, position } = await this.commands.execute(new ImportPeople(origin, { file, options }));
    if (options.dryRun) reply.status(200);
    else reply.status((await this.readTables.waitFor(position)) ? 201 : 202);
    return report;
  }

  @Get('people.csv')
  @ApiOperation({
    summary:
      'All people with their groups, guardians, notes, ids and unsubscribes, in a file that imports back',
  })
  @ApiResponse({ status: 200, content: { 'text/csv': { schema: bytes } }, description: 'The roster.' })
  async exportPeople(@CallerAccess() access: Access, @Res() reply: FastifyReply): Promise<void> {
    const people = await this.queries.execute(new ListRoster(access, undefined));
    await reply
      .type(CSV_TYPE)
      .header('content-disposition', 'attachment; filename="people.csv"')
      .send(toCsv(rosterRows(people)));
  }
}

@Module({
  controllers: [RosterFilesController],
  providers: [GroupJoins, ImportPeopleHandler, sqlQueryHandler(ListRoster, listRoster)],
})
export class RosterFilesModule {}
