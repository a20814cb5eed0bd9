import { Secret } from '@chalkpost/config';
import {
  findOpenWork,
  GroupJoins,
  StudentHomeworkReader,
  unsubscriberOf,
  WorkSaver,
  type StudentHomework,
} from '@chalkpost/homework';
import type { Reader } from '@chalkpost/roster';
import { Controller, Get, HttpCode, Module, Param, Post, Req, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { sqlQueryHandler } from '../../cqrs/handlers';
import { HttpRefusal, toProblem } from '../../http/problems';
import { ReturnedController } from '../annotations/returned.controller';
import { DownloadsController } from './downloads.controller';
import { LinkOpener } from './link-opener';
import { OpenLinkHandler } from './open-link';
import { FindOpenWork, OpenWorkController } from './open-work.controller';
import { sendFailure } from './page/failure-page';
import { HomeworkPage, type Refused } from './page/homework-page';
import { sendStudentPage } from './page/student-page';
import { sendUnsubscribePage } from './page/unsubscribe-page';
import { worksheetStyle } from './page/worksheet/worksheet-style';
import { readForm } from './posted-form';
import { formScript, worksheetScript } from './scripts/form-script';
import { safeFor } from './scripts/keeping-script';
import { ScriptsController } from './scripts/scripts.controller';
import { StudentFormHandler } from './student-form-handler';
import { SendWorkHandler, SetSubscribedHandler } from './students.commands';

/** The token is all that a student has, so these routes use no cookie and need no guard against forgery. */
@ApiExcludeController()
@Controller('s')
class StudentsController {
  constructor(
    private readonly links: LinkOpener,
    private readonly forms: StudentFormHandler,
    private readonly secret: Secret,
  ) {}

  /** Scanners open links before people do, so this changes nothing. */
  @Get('*')
  async show(@Param('*') token: string, @Res() reply: FastifyReply): Promise<void> {
    const homework = await this.links.open(token, reply);
    const reader = unsubscriberOf(homework.link);
    if (reader) await sendUnsubscribePage(reply, token, homework, !homework.unsubscribed[reader]);
    else await this.sendHomework(reply, token, homework);
  }

  @Post('*')
  @HttpCode(200)
  async take(
    @Param('*') token: string,
    @Req() request: FastifyRequest,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    let homework: StudentHomework;
    try {
      homework = await this.links.open(token, reply);
      if (homework.link.purpose === 'view')
        throw new HttpRefusal(
          403,
          'view-only',
          'This link only shows the homework. The student has their own.',
        );
    } catch (error) {
      return sendFailure(reply, toProblem(error), await readForm(request));
    }
    const reader = unsubscriberOf(homework.link);
    if (reader) return this.unsubscribe(request, reply, token, homework, reader);

    const form = await this.forms.receive(reply, homework);
    const resubscribed = form.fields.get('intent') === 'subscribe';
    if (!form.fault) return void (await reply.redirect(`/s/${token}${resubscribed ? '?mail=on' : ''}`, 303));
    const problem = toProblem(form.fault);
    if (problem.status === 404) return sendFailure(reply, problem, form);
    // If a rule said no, the page must show how things stand now.
    const current =
      problem.status === 409 ? await this.links.again(homework.link).catch(() => homework) : homework;
    await this.sendHomework(reply.status(problem.status), token, current, {
      ...form,
      reason: problem.detail,
    });
  }

  /** A mail program's one-click request (RFC 8058) must be answered without a redirect. */
  private async unsubscribe(
    request: FastifyRequest,
    reply: FastifyReply,
    token: string,
    homework: StudentHomework,
    reader: Reader,
  ): Promise<void> {
    const { fields, fault } = await readForm(request);
    if (fault) throw fault as Error;
    const subscribed = fields.get('intent') === 'subscribe';
    await this.forms.setSubscribed(reply, homework, reader, subscribed);
    await sendUnsubscribePage(reply, token, homework, subscribed, 'just changed');
  }

  private sendHomework(
    reply: FastifyReply,
    token: string,
    homework: StudentHomework,
    refused?: Refused,
  ): Promise<void> {
    const safe =
      homework.link.purpose === 'hand-in' && !homework.bar ? safeFor(this.secret, homework.link) : undefined;
    const resubscribed = reply.request.url.endsWith('?mail=on');
    const page = <HomeworkPage path={`/s/${token}`} {...{ homework, safe, refused, resubscribed }} />;
    const { title, type } = homework.content;
    const [script, style] = type === 'worksheet' ? [worksheetScript, worksheetStyle] : [formScript, ''];
    return sendStudentPage(reply, homework, { token, title, script: safe && script, style }, page);
  }
}

@Module({
  controllers: [
    StudentsController,
    DownloadsController,
    ReturnedController,
    OpenWorkController,
    ScriptsController,
  ],
  providers: [
    LinkOpener,
    StudentFormHandler,
    WorkSaver,
    StudentHomeworkReader,
    GroupJoins,
    OpenLinkHandler,
    SendWorkHandler,
    SetSubscribedHandler,
    sqlQueryHandler(FindOpenWork, findOpenWork),
  ],
})
export class StudentsModule {}
