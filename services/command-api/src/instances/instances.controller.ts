import type { Origin } from '@chalkpost/event-store';
import {
  getInstance,
  listInstances,
  listRecipients,
  type InstanceFilter,
  type Paging,
} from '@chalkpost/read-models';
import { Body, Controller, Get, Module, Post, Query } from '@nestjs/common';
import { From, Teacher } from '../auth/signed-in';
import { BusController } from '../cqrs/bus-controller';
import { answer } from '../cqrs/handlers';
import { TeacherQuery } from '../cqrs/messages';
import { Changes, Creates, type Done } from '../http/acknowledging';
import { Gives } from '../http/gives';
import { ListQuery, paged } from '../http/lists';
import { IdParam } from '../http/validation';
import { AssignHomework } from './assign-homework';
import { CancelInstance, CancelRecipient, commandHandlers, Resend } from './instances.commands';
import { InstanceDetails, InstancePage, InstanceQuery, NewInstance } from './instances.dto';
import { RecipientPage } from './recipients.dto';

class ListInstances extends TeacherQuery<InstanceFilter, InstancePage> {}
class GetInstance extends TeacherQuery<string, InstanceDetails> {}
class ListRecipients extends TeacherQuery<Paging & { instanceId: string }, RecipientPage> {}

@Controller('api/v1/instances')
class InstancesController extends BusController {
  @Get()
  @Gives(InstancePage, 'Sendings, newest first')
  listInstances(@Teacher() teacher: string, @Query() query: InstanceQuery): Promise<InstancePage> {
    return this.queries.execute(new ListInstances(teacher, paged(query)));
  }

  @Post()
  @Creates('Send homework to a person or to groups, now or later')
  assignHomework(@From() origin: Origin, @Body() instance: NewInstance): Promise<Done> {
    return this.commands.execute(new AssignHomework(origin, instance));
  }

  @Get(':id')
  @Gives(InstanceDetails, 'One sending')
  getInstance(@Teacher() teacher: string, @IdParam('id', 'Homework') id: string): Promise<InstanceDetails> {
    return this.queries.execute(new GetInstance(teacher, id));
  }

  @Post(':id/cancel')
  @Changes('Cancel a sending for those who still owe it')
  cancelInstance(@From() origin: Origin, @IdParam('id', 'Homework') id: string): Promise<Done> {
    return this.commands.execute(new CancelInstance(origin, { id }));
  }

  @Get(':id/recipients')
  @Gives(RecipientPage, 'A sending’s recipients, by name. It has none until it is due to leave')
  listRecipients(
    @Teacher() teacher: string,
    @IdParam('id', 'Homework') instanceId: string,
    @Query() query: ListQuery,
  ): Promise<RecipientPage> {
    return this.queries.execute(new ListRecipients(teacher, { ...paged(query), instanceId }));
  }

  @Post(':id/recipients/:personId/cancel')
  @Changes('Cancel a sending for one recipient')
  cancelRecipient(
    @From() origin: Origin,
    @IdParam('id', 'Homework') id: string,
    @IdParam('personId', 'Recipient') personId: string,
  ): Promise<Done> {
    return this.commands.execute(new CancelRecipient(origin, { id, personId }));
  }

  @Post(':id/recipients/:personId/resend')
  @Changes('Mail the homework to one recipient again')
  resend(
    @From() origin: Origin,
    @IdParam('id', 'Homework') id: string,
    @IdParam('personId', 'Recipient') personId: string,
  ): Promise<Done> {
    return this.commands.execute(new Resend(origin, { id, personId }));
  }
}

@Module({
  controllers: [InstancesController],
  providers: [
    ...commandHandlers,
    answer(ListInstances, listInstances),
    answer(GetInstance, getInstance),
    answer(ListRecipients, listRecipients),
  ],
})
export class InstancesModule {}
