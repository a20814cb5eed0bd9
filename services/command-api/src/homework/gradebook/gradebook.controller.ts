import {
  getGradebook,
  getWholeGradebook,
  gradebookSheet,
  listGradebookGroups,
  type GradebookFilter,
  type GradebookWindow,
  type WholeGradebook,
} from '@chalkpost/homework';
import type { Paging } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { CSV_TYPE, toCsv, toXlsx, XLSX_TYPE, type Rows } from '@chalkpost/spreadsheets';
import { Controller, Get, Module, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { CallerAccess } from '../../auth/guards/signed-in';
import { BusController } from '../../cqrs/bus-controller';
import { sqlQueryHandler } from '../../cqrs/handlers';
import { AccessQuery } from '../../cqrs/messages';
import { ListQuery, paged } from '../../http/lists';
import { Returns, ReturnsFile } from '../../http/returns';
import { sendDownload } from '../files/send-download';
import { ExportQuery, Gradebook, GradebookGroupPage, GradebookQuery } from './gradebook.dto';
import { personMarkHandlers, PersonMarksController } from './person-marks.controller';

class GetGradebook extends AccessQuery<GradebookWindow, Gradebook> {}
class GetWholeGradebook extends AccessQuery<GradebookFilter, WholeGradebook> {}
class ListGradebookGroups extends AccessQuery<Paging, GradebookGroupPage> {}

@Controller('api/v1')
class GradebookController extends BusController {
  @Get('gradebook')
  @Returns(Gradebook, 'A page of people, by name, with their marks for a page of homework')
  getGradebook(@CallerAccess() access: Access, @Query() query: GradebookQuery): Promise<Gradebook> {
    return this.queries.execute(new GetGradebook(access, paged(query)));
  }

  @Get('gradebook/groups')
  @Returns(GradebookGroupPage, 'The groups that have a gradebook, deleted ones too, newest first')
  listGradebookGroups(
    @CallerAccess() access: Access,
    @Query() query: ListQuery,
  ): Promise<GradebookGroupPage> {
    return this.queries.execute(new ListGradebookGroups(access, paged(query)));
  }

  @Get('gradebook.csv')
  @ReturnsFile('text/csv', 'The whole gradebook as CSV')
  async exportGradebookCsv(
    @CallerAccess() access: Access,
    @Query() query: ExportQuery,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const { name, rows } = await this.sheet(access, query);
    await sendDownload(reply, `${name}.csv`, CSV_TYPE, toCsv(rows));
  }

  @Get('gradebook.xlsx')
  @ReturnsFile(XLSX_TYPE, 'The whole gradebook as an Excel workbook')
  async exportGradebookXlsx(
    @CallerAccess() access: Access,
    @Query() query: ExportQuery,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const { name, rows } = await this.sheet(access, query);
    await sendDownload(reply, `${name}.xlsx`, XLSX_TYPE, await toXlsx(rows, 'Gradebook'));
  }

  private async sheet(access: Access, query: ExportQuery): Promise<{ name: string; rows: Rows }> {
    const gradebook = await this.queries.execute(new GetWholeGradebook(access, query));
    const words = gradebook.groupName?.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
    const range = [query.from && `from ${query.from}`, query.to && `to ${query.to}`].filter(Boolean);
    return {
      name: ['Gradebook', ...words, ...range].join(' '),
      rows: await gradebookSheet(gradebook, query.layout),
    };
  }
}

@Module({
  controllers: [GradebookController, PersonMarksController],
  providers: [
    sqlQueryHandler(GetGradebook, getGradebook),
    sqlQueryHandler(GetWholeGradebook, getWholeGradebook),
    sqlQueryHandler(ListGradebookGroups, listGradebookGroups),
    ...personMarkHandlers,
  ],
})
export class GradebookModule {}
