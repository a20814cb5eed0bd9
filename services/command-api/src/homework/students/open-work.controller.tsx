import { StudentLinks, type OpenWork, type StudentHomework } from '@chalkpost/homework';
import { NotFound, studentAccess } from '@chalkpost/rules';
import { Clock } from '@chalkpost/runtime';
import { Controller, Get, Param, Res } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { AccessQuery } from '../../cqrs/messages';
import { listStyle } from '../../http/pages/page-style';
import { LinkOpener } from './link-opener';
import { OpenWorkPage } from './page/open-work-page';
import { sendStudentPage } from './page/student-page';

export class FindOpenWork extends AccessQuery<string, OpenWork[]> {}

@ApiExcludeController()
@Controller('s/:token')
export class OpenWorkController {
  constructor(
    private readonly opener: LinkOpener,
    private readonly links: StudentLinks,
    private readonly queries: QueryBus,
    private readonly clock: Clock,
  ) {}

  /** It holds hand-in links, so no weaker link may open it. They are of this link's generation, and end with it. */
  @Get('all')
  async show(@Param('token') token: string, @Res() reply: FastifyReply): Promise<void> {
    const homework = await this.opener.open(token, reply);
    const { teacher, link } = homework;
    if (link.purpose !== 'hand-in') throw new NotFound('Homework');
    const found = await this.queries.execute(
      new FindOpenWork(studentAccess(teacher, link.personId), link.personId),
    );
    const work = [
      ...found.filter(({ instanceId }) => instanceId !== link.instanceId),
      ...ifOpen(homework, this.clock.now()),
    ]
      .sort((a, b) => a.dueAt - b.dueAt || a.title.localeCompare(b.title))
      .map((each) => {
        const url = this.links.urlFor({ ...link, instanceId: each.instanceId });
        return { ...each, path: new URL(url).pathname };
      });
    const page = <OpenWorkPage homework={homework} work={work} />;
    await sendStudentPage(reply, homework, { token, title: 'Your open homework', style: listStyle }, page);
  }
}

/** The link's own homework comes from its stream, since the read tables may not show a hand-in of a moment ago. */
function ifOpen({ link, content, recipient, timeZone, status }: StudentHomework, now: number): OpenWork[] {
  const { progress, dueAt, expectsWork, review } = recipient;
  if (progress !== 'open' || (!expectsWork && dueAt < now)) return [];
  const redo = review?.redo ?? false;
  return [{ instanceId: link.instanceId, title: content.title, timeZone, status, dueAt, expectsWork, redo }];
}
