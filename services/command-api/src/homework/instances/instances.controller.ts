import type { Origin } from '@chalkpost/event-store';
import {
  getInstance,
  listInstances,
  type InstanceFilter,
  type InstanceView,
  type SentText,
} from '@chalkpost/homework';
import { renderMarkdown } from '@chalkpost/mail';
import type { Access } from '@chalkpost/rules';
import { Body, Controller, Get, Module, Patch, Post, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { CallerAccess, CallerOrigin } from '../../auth/guards/signed-in';
import { BusController } from '../../cqrs/bus-controller';
import { sqlQueryHandler } from '../../cqrs/handlers';
import { AccessQuery } from '../../cqrs/messages';
import { Creates, Updates, type CommandReceipt } from '../../http/command-routes';
import { paged } from '../../http/lists';
import { Returns } from '../../http/returns';
import { IdParam } from '../../http/validation';
import { Conditional, IfMatch, ReturnsVersioned, setETag } from '../../http/versions';
import { shownMarking } from '../assignments/shown-marking';
import { teacherMedia } from '../files/media';
import { AssignHomework, AssignHomeworkHandler, assignmentIdOf } from './assign-homework';
import { CorrectInstance, CorrectInstanceHandler } from './correct';
import { Correcting } from './correcting.dto';
import { instanceVersion } from './instance-version';
import {
  CreatedInstance,
  InstanceDetails,
  InstancePage,
  InstanceQuery,
  NewInstance,
  Rescheduling,
} from './instances.dto';
import { Reschedule, RescheduleHandler } from './reschedule';

class ListInstances extends AccessQuery<InstanceFilter, InstancePage> {}
class GetInstance extends AccessQuery<string, InstanceView & SentText> {}

@Controller('api/v1/instances')
class InstancesController extends BusController {
  @Get()
  @Returns(InstancePage, 'Sendings, newest first')
  listInstances(@CallerAccess() access: Access, @Query() query: InstanceQuery): Promise<InstancePage> {
    return this.queries.execute(new ListInstances(access, paged(query)));
  }

  @Post()
  @Creates('Send homework to people or to groups, now or later', CreatedInstance)
  async assignHomework(
    @CallerOrigin() origin: Origin,
    @Body() instance: NewInstance,
  ): Promise<CommandReceipt & CreatedInstance> {
    const receipt = await this.commands.execute(new AssignHomework(origin, instance));
    return { ...receipt, assignmentId: assignmentIdOf(instance, origin) };
  }

  @Get(':id')
  @ReturnsVersioned(InstanceDetails, 'One sending')
  async getInstance(
    @CallerAccess() access: Access,
    @IdParam('id', 'Homework') id: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<InstanceDetails> {
    const instance = await this.queries.execute(new GetInstance(access, id));
    setETag(reply, instanceVersion(instance, instance.dueDate));
    const { scheme, ...shown } = instance;
    return {
      ...shown,
      ...shownMarking({ ...shown, scheme }),
      instructionsHtml: renderMarkdown(instance.instructions, { media: teacherMedia(instance.attachments) }),
    };
  }

  @Patch(':id')
  @Updates('Move a sending that has not left yet')
  reschedule(
    @CallerOrigin() origin: Origin,
    @IdParam('id', 'Homework') id: string,
    @Body() body: Rescheduling,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new Reschedule(origin, { ...body, id }));
  }

  @Post(':id/correct')
  @Updates('Correct the text, the files or the due date of a sending. What is left out stays')
  @Conditional()
  correctInstance(
    @CallerOrigin() origin: Origin,
    @IdParam('id', 'Homework') id: string,
    @Body() body: Correcting,
    @IfMatch() ifMatch?: string,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new CorrectInstance(origin, { ...body, id, ifMatch }));
  }
}

@Module({
  controllers: [InstancesController],
  providers: [
    AssignHomeworkHandler,
    RescheduleHandler,
    CorrectInstanceHandler,
    sqlQueryHandler(ListInstances, listInstances),
    sqlQueryHandler(GetInstance, getInstance),
  ],
})
export class InstancesModule {}
