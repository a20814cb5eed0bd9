import { Secret } from '@chalkpost/config';
import { NotFound, storable } from '@chalkpost/domain';
import { requestOrigin } from '@chalkpost/event-store';
import { StudentLinks, type StudentLink } from '@chalkpost/mail';
import { Progress } from '@chalkpost/read-models';
import { Clock } from '@chalkpost/runtime';
import { Controller, Get, Module, Param, Post, Req, Res } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { PATIENCE } from '../http/acknowledging';
import { toProblem } from '../http/problems';
import { sendPage } from '../pages/page';
import { sendFailure } from './failure-page';
import { HomeworkPage } from './homework-page';
import { HandIn, HandInHandler, OpenLink, OpenLinkHandler, type StudentHomework } from './student-homework';

/** The token is all that a student has, so these routes use no cookie and need no guard against forgery. */
@ApiExcludeController()
@Controller('s')
class StudentsController {
  constructor(
    private readonly links: StudentLinks,
    private readonly secret: Secret,
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly progress: Progress,
    private readonly clock: Clock,
  ) {}

  /** Scanners open links before people do, so this changes nothing. */
  @Get('*')
  async show(@Param('*') token: string, @Res() reply: FastifyReply): Promise<void> {
    try {
      const homework = await this.queries.execute(new OpenLink(this.read(token)));
      await sendPage(reply, homework.title, <HomeworkPage homework={homework} />);
    } catch (error) {
      await sendFailure(reply, toProblem(error));
    }
  }

  @Post('*')
  async handIn(
    @Param('*') token: string,
    @Req() request: FastifyRequest,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const answer = readAnswer(request.body);
    let homework: StudentHomework | undefined;
    try {
      const link = this.read(token);
      homework = await this.queries.execute(new OpenLink(link));
      const { instanceId, personId } = link;
      const origin = requestOrigin(this.secret, {
        id: request.id,
        teacher: homework.teacher,
        actor: personId,
      });
      const { position } = await this.commands.execute(new HandIn(origin, { instanceId, personId, answer }));
      await this.progress.reaches(position, this.clock.now() + PATIENCE);
      await reply.redirect(`/s/${token}`, 303);
    } catch (error) {
      const problem = toProblem(error);
      if (!homework) return sendFailure(reply, problem, answer);
      const page = <HomeworkPage homework={homework} refused={{ answer, reason: problem.detail }} />;
      await sendPage(reply.status(problem.status), homework.title, page);
    }
  }

  private read(token: string): StudentLink {
    const link = this.links.read(token);
    if (link?.purpose !== 'hand-in') throw new NotFound('Homework');
    return link;
  }
}

function readAnswer(body: unknown): string {
  const { answer } = (body ?? {}) as Record<string, unknown>;
  // Browsers send each line break as two characters.
  return typeof answer === 'string' ? storable(answer).replaceAll('\r\n', '\n') : '';
}

@Module({ controllers: [StudentsController], providers: [OpenLinkHandler, HandInHandler] })
export class StudentsModule {}
