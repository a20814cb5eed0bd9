import { Readable } from 'node:stream';
import { HistoryReader, listSubjects, withoutTokens, type SubjectFilter } from '@chalkpost/audit';
import { toIso, type Access } from '@chalkpost/rules';
import { Clock, log } from '@chalkpost/runtime';
import { Controller, Get, Module, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { CallerAccess } from '../../auth/guards/signed-in';
import { sendDownload } from '../../homework/files/send-download';
import { paged } from '../../http/lists';
import { Returns, ReturnsFile } from '../../http/returns';
import { IdParam } from '../../http/validation';
import {
  HistoryEvent,
  HistoryOverview,
  HistoryPage,
  HistoryQuery,
  HistorySubjectPage,
  HistorySubjectQuery,
  StateQuery,
} from './history.dto';
import { ReplayedState } from './state.dto';

const NDJSON = 'application/x-ndjson';

@Controller('api/v1/history')
class HistoryController {
  constructor(
    private readonly history: HistoryReader,
    private readonly clock: Clock,
  ) {}

  @Get()
  @Returns(HistoryPage, 'Every event in plain words, newest first')
  listHistory(@CallerAccess() access: Access, @Query() query: HistoryQuery): Promise<HistoryPage> {
    return this.history.list(access, paged(query));
  }

  @Get('events/:eventId')
  @Returns(HistoryEvent, 'One event as it is stored, and what caused it')
  getHistoryEvent(
    @CallerAccess() access: Access,
    @IdParam('eventId', 'Event') id: string,
  ): Promise<HistoryEvent> {
    return this.history.event(access, id);
  }

  @Get('overview')
  @Returns(HistoryOverview, 'Whose history it is, how long it is, and the key that seals it')
  getHistoryOverview(@CallerAccess() access: Access): Promise<HistoryOverview> {
    return this.history.overview(access);
  }

  @Get('subjects')
  @Returns(
    HistorySubjectPage,
    'The people, groups or assignments that it can be narrowed to, deleted ones too',
  )
  async listHistorySubjects(
    @CallerAccess() access: Access,
    @Query() query: HistorySubjectQuery,
  ): Promise<HistorySubjectPage> {
    return withoutTokens(
      await listSubjects(this.history.sources.db, access, paged(query) satisfies SubjectFilter),
    );
  }

  @Get('state')
  @Returns(ReplayedState, 'People, groups and homework as they were at a moment')
  replayHistory(@CallerAccess() access: Access, @Query() query: StateQuery): Promise<ReplayedState> {
    return this.history.state(access, paged(query));
  }

  @Get('export')
  @ReturnsFile(NDJSON, 'The whole history: an event a line, and a signed seal last')
  async exportHistory(@CallerAccess() access: Access, @Res() reply: FastifyReply): Promise<void> {
    const lines = Readable.from(await this.history.export(access), { objectMode: false });
    lines.on('error', (err) => log.error({ err }, 'An export of history broke off'));
    const name = `History ${toIso(this.clock.now()).slice(0, 10)}.ndjson`;
    await sendDownload(reply, name, NDJSON, lines);
  }
}

@Module({ controllers: [HistoryController], providers: [HistoryReader], exports: [HistoryReader] })
export class HistoryModule {}
