import {
  getGradebook,
  getWholeGradebook,
  listGradebookGroups,
  type GradebookFilter,
  type GradebookWindow,
  type WholeGradebook,
} from '@chalkpost/homework';
import type { Paging } from '@chalkpost/projections';
import { CSV_TYPE, toCsv, toXlsx, XLSX_TYPE, type Rows } from '@chalkpost/spreadsheets';
import { Controller, Get, Module, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Teacher } from '../../auth/guards/signed-in';
import { BusController } from '../../cqrs/bus-controller';
import { sqlQueryHandler } from '../../cqrs/handlers';
import { TeacherQuery } from '../../cqrs/messages';
import { ListQuery, paged } from '../../http/lists';
import { Returns, ReturnsFile } from '../../http/returns';
import { sendDownload } from '../files/send-download';
import { gradebookSheet } from './gradebook-sheet';
import { ExportQuery, Gradebook, GradebookGroupPage, GradebookQuery } from './gradebook.dto';

class GetGradebook extends TeacherQuery<GradebookWindow, Gradebook> {}
class GetWholeGradebook extends TeacherQuery<GradebookFilter, WholeGradebook> {}
class ListGradebookGroups extends TeacherQuery<Paging, GradebookGroupPage> {}

@Controller('api/v1')
class GradebookController extends BusController {
  @Get('gradebook')
  @Returns(Gradebook, 'A page of people, by name, with their marks for a page of homework')
  getGradebook(@Teacher() teacher: string, @Query() query: GradebookQuery): Promise<Gradebook> {
    return this.queries.execute(new GetGradebook(teacher, paged(query)));
  }

  @Get('gradebook/groups')
  @Returns(GradebookGroupPage, 'The groups that have a gradebook, deleted ones too, newest first')
  listGradebookGroups(@Teacher() teacher: string, @Query() query: ListQuery): Promise<GradebookGroupPage> {
    return this.queries.execute(new ListGradebookGroups(teacher, paged(query)));
  }

  @Get('gradebook.csv')
  @ReturnsFile('text/csv', 'The whole gradebook as CSV')
  async exportGradebookCsv(
    @Teacher() teacher: string,
    @Query() query: ExportQuery,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const { name, rows } = await this.sheet(teacher, query);
    await sendDownload(reply, `${name}.csv`, CSV_TYPE, toCsv(rows));
  }

  @Get('gradebook.xlsx')
  @ReturnsFile(XLSX_TYPE, 'The whole gradebook as an Excel workbook')
  async exportGradebookXlsx(
    @Teacher() teacher: string,
    @Query() query: ExportQuery,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const { name, rows } = await this.sheet(teacher, query);
    await sendDownload(reply, `${name}.xlsx`, XLSX_TYPE, await toXlsx(rows, 'Gradebook'));
  }

  private async sheet(teacher: string, query: ExportQuery): Promise<{ name: string; rows: Rows }> {
    const gradebook = await this.queries.execute(new GetWholeGradebook(teacher, query));
    const words = gradebook.groupName?.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
    return { name: ['Gradebook', ...words].join(' '), rows: await gradebookSheet(gradebook, query.layout) };
  }
}

@Module({
  controllers: [GradebookController],
  providers: [
    sqlQueryHandler(GetGradebook, getGradebook),
    sqlQueryHandler(GetWholeGradebook, getWholeGradebook),
    sqlQueryHandler(ListGradebookGroups, listGradebookGroups),
  ],
})
export class GradebookModule {}
