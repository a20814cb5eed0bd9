import { Readable } from 'node:stream';
import { AccountExport, PersonExport } from '@chalkpost/audit';
import type { Origin } from '@chalkpost/event-store';
import { writeZip, ZIP_TYPE, type ZipEntry } from '@chalkpost/files';
import type { Paging } from '@chalkpost/projections';
import { listDeletedPeople } from '@chalkpost/roster';
import { toIso, type Access } from '@chalkpost/rules';
import { Clock, log } from '@chalkpost/runtime';
import { Controller, Get, Module, Post, Query, Res } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { FastifyReply } from 'fastify';
import { CallerAccess, CallerOrigin } from '../../auth/guards/signed-in';
import { BusController } from '../../cqrs/bus-controller';
import { CommandDispatcher } from '../../cqrs/command-dispatcher';
import { sqlQueryHandler } from '../../cqrs/handlers';
import { AccessQuery } from '../../cqrs/messages';
import { sendDownload } from '../../homework/files/send-download';
import { Updates, type CommandReceipt } from '../../http/command-routes';
import { paged, SearchQuery } from '../../http/lists';
import { Returns, ReturnsFile } from '../../http/returns';
import { IdParam } from '../../http/validation';
import { HistoryModule } from '../history/history.controller';
import { ErasePerson, ErasePersonHandler } from './erase-person';
import { DeletedPersonPage, PersonExportQuery } from './privacy.dto';

class ListDeletedPeople extends AccessQuery<Paging & { search?: string }, DeletedPersonPage> {}

@Controller('api/v1')
class PrivacyController extends BusController {
  constructor(
    commands: CommandDispatcher,
    queries: QueryBus,
    private readonly personExport: PersonExport,
    private readonly accountExport: AccountExport,
    private readonly clock: Clock,
  ) {
    super(commands, queries);
  }

  @Get('people/deleted')
  @Returns(DeletedPersonPage, 'People who are deleted and not erased, by name')
  listDeletedPeople(@CallerAccess() access: Access, @Query() query: SearchQuery): Promise<DeletedPersonPage> {
    return this.queries.execute(new ListDeletedPeople(access, paged(query)));
  }

  @Post('people/:id/erase')
  @Updates('Erase all that is held on a person, also one who is deleted. It cannot be undone')
  erasePerson(@CallerOrigin() origin: Origin, @IdParam('id', 'Person') id: string): Promise<CommandReceipt> {
    return this.commands.execute(new ErasePerson(origin, { id }));
  }

  @Get('people/:id/export')
  @ReturnsFile(ZIP_TYPE, 'All that is held on a person, also one who is deleted, with their drafts and files')
  async exportPerson(
    @CallerAccess() access: Access,
    @IdParam('id', 'Person') id: string,
    @Query() query: PersonExportQuery,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    await this.sendZip(reply, `Person ${id.slice(0, 8)}`, await this.personExport.open(access, id, query));
  }

  @Get('account/export')
  @ReturnsFile(ZIP_TYPE, 'The whole account, with its files and its sealed history')
  async exportAccount(@CallerAccess() access: Access, @Res() reply: FastifyReply): Promise<void> {
    await this.sendZip(reply, 'Chalkpost account', await this.accountExport.open(access));
  }

  private async sendZip(reply: FastifyReply, title: string, entries: AsyncIterable<ZipEntry>): Promise<void> {
    const now = this.clock.now();
    const zip = Readable.from(reply.request.method === 'HEAD' ? [] : writeZip(entries, new Date(now)), {
      objectMode: false,
    });
    zip.on('error', (err) => log.error({ err }, 'A download broke off'));
    const name = `${title} ${toIso(now).slice(0, 10)}.zip`;
    await sendDownload(reply, name, ZIP_TYPE, zip);
  }
}

@Module({
  imports: [HistoryModule],
  controllers: [PrivacyController],
  providers: [
    PersonExport,
    AccountExport,
    ErasePersonHandler,
    sqlQueryHandler(ListDeletedPeople, listDeletedPeople),
  ],
})
export class PrivacyModule {}
