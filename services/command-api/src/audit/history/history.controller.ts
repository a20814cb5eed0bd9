import { Readable } from 'node:stream';
import { listSubjects, withoutTokens, type SubjectFilter, type Viewer } from '@chalkpost/audit';
import { toIso } from '@chalkpost/rules';
import { Clock, log } from '@chalkpost/runtime';
import { Controller, Get, Module, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Teacher, ViewedBy } from '../../auth/guards/signed-in';
import { sendDownload } from '../../homework/files/send-download';
import { paged } from '../../http/lists';
import { Returns, ReturnsFile } from '../../http/returns';
import { IdParam } from '../../http/validation';
import { History } from './history';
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
    private readonly history: History,
    private readonly clock: Clock,
  ) {}

  @Get()
  @Returns(HistoryPage, 'Every event in plain words, newest first')
  listHistory(@Teacher() teacher: string, @Query() query: HistoryQuery): Promise<HistoryPage> {
    return this.history.list(teacher, query);
  }

  @Get('events/:eventId')
  @Returns(HistoryEvent, 'One event as it is stored, and what caused it')
  getHistoryEvent(
    @Teacher() teacher: string,
    @IdParam('eventId', 'Event') id: string,
    @ViewedBy() viewer: Viewer,
  ): Promise<HistoryEvent> {
    return this.history.event(teacher, id, viewer);
  }

  @Get('overview')
  @Returns(HistoryOverview, 'Whose history it is, how long it is, and the key that seals it')
  getHistoryOverview(@Teacher() teacher: string): Promise<HistoryOverview> {
    return this.history.overview(teacher);
  }

  @Get('subjects')
  @Returns(
    HistorySubjectPage,
    'The people, groups or assignments that it can be narrowed to, deleted ones too',
  )
  async listHistorySubjects(
    @Teacher() teacher: string,
    @Query() query: HistorySubjectQuery,
  ): Promise<HistorySubjectPage> {
    return withoutTokens(
      await listSubjects(this.history.sources.db, teacher, paged(query) satisfies SubjectFilter),
    );
  }

  @Get('state')
  @Returns(ReplayedState, 'People, groups and homework as they were at a moment')
  replayHistory(@Teacher() teacher: string, @Query() query: StateQuery): Promise<ReplayedState> {
    return this.history.state(teacher, query);
  }

  @Get('export')
  @ReturnsFile(NDJSON, 'The whole history: an event a line, and a signed seal last')
  async exportHistory(
    @Teacher() teacher: string,
    @ViewedBy() viewer: Viewer,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const lines = Readable.from(await this.history.export(teacher, viewer), { objectMode: false });
    lines.on('error', (err) => log.error({ err }, 'An export of history broke off'));
    const name = `History ${toIso(this.clock.now()).slice(0, 10)}.ndjson`;
    await sendDownload(reply, name, NDJSON, lines);
  }
}

@Module({ controllers: [HistoryController], providers: [History], exports: [History] })
export class HistoryModule {}
