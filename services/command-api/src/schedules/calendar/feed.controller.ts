import { Settings } from '@chalkpost/config';
import { ownerAccess } from '@chalkpost/rules';
import { Clock } from '@chalkpost/runtime';
import { FeedAddresses, type DueDateView } from '@chalkpost/schedules';
import { Controller, Get, Param, Res } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Revocations } from '../../auth/passwords/revocations';
import { AccessQuery } from '../../cqrs/messages';
import { CALENDAR_TYPE, writeCalendar, type Deadline } from '../../http/icalendar';

export class ListDueDates extends AccessQuery<void, DueDateView[]> {}

/** A calendar program cannot sign in, so the address is all that it has. */
@ApiExcludeController()
@Controller('calendar/:token')
export class FeedController {
  constructor(
    private readonly addresses: FeedAddresses,
    private readonly revocations: Revocations,
    private readonly queries: QueryBus,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  @Get('homework.ics')
  async feed(@Param('token') token: string, @Res() reply: FastifyReply): Promise<void> {
    const teacher = await this.addresses.teacherOf(token, (owner) => this.revocations.blockOn(owner));
    const dueDates = await this.queries.execute(new ListDueDates(ownerAccess(teacher)));
    const deadlines = dueDates.map((dueDate) => toDeadline(dueDate, this.settings.publicUrl));
    const calendar = await writeCalendar(deadlines, this.clock.now(), 'Chalkpost');
    await reply.type(CALENDAR_TYPE).header('x-robots-tag', 'noindex').send(calendar);
  }
}

/** The title says "Canceled" too, since some calendars show a canceled event like any other. */
function toDeadline(dueDate: DueDateView, publicUrl: string): Deadline {
  const { instanceId, personId, assignmentId, title, audience, dueAt, canceled, sequence } = dueDate;
  return {
    id: personId ? `${instanceId}.${personId}` : instanceId,
    sequence,
    dueAt,
    canceled,
    title: `${canceled ? 'Canceled' : 'Due'}: ${title} (${audience})`,
    description: personId ? `${audience} has a due time of their own.` : `Homework for ${audience}.`,
    url: assignmentId ? `${publicUrl}/homework/assignment/${assignmentId}?sending=${instanceId}` : undefined,
  };
}
