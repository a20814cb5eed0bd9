import type { Origin } from '@chalkpost/event-store';
import {
  getPerson,
  GroupJoins,
  listPeople,
  listPersonHomework,
  type PeopleFilter,
} from '@chalkpost/homework';
import type { Paging } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { Body, Controller, Delete, Get, Module, Patch, Post, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { CallerAccess, CallerOrigin } from '../../auth/guards/signed-in';
import { BusController } from '../../cqrs/bus-controller';
import { sqlQueryHandler } from '../../cqrs/handlers';
import { AccessQuery } from '../../cqrs/messages';
import { Creates, Updates, type CommandReceipt } from '../../http/command-routes';
import { ListQuery, paged } from '../../http/lists';
import { Returns } from '../../http/returns';
import { IdParam } from '../../http/validation';
import { Conditional, IfMatch, ReturnsVersioned, setETag } from '../../http/versions';
import {
  AddPerson,
  commandHandlers,
  DeletePerson,
  MergePeople,
  ReplaceLinks,
  UpdatePerson,
} from './people.commands';
import {
  MergeTarget,
  NewPerson,
  PeopleQuery,
  PersonChanges,
  PersonHomeworkPage,
  PersonPage,
  PersonProfile,
} from './people.dto';
import { groupsVersion, personVersion } from './person-version';

class ListPeople extends AccessQuery<PeopleFilter, PersonPage> {}
class ListPersonHomework extends AccessQuery<Paging & { personId: string }, PersonHomeworkPage> {}
class GetPerson extends AccessQuery<string, PersonProfile> {}

@Controller('api/v1/people')
class PeopleController extends BusController {
  @Get()
  @Returns(PersonPage, 'People, by name unless `sort` is set')
  listPeople(@CallerAccess() access: Access, @Query() query: PeopleQuery): Promise<PersonPage> {
    return this.queries.execute(new ListPeople(access, paged(query)));
  }

  @Post()
  @Creates('Add a person')
  addPerson(@CallerOrigin() origin: Origin, @Body() person: NewPerson): Promise<CommandReceipt> {
    return this.commands.execute(new AddPerson(origin, person));
  }

  @Get(':id')
  @ReturnsVersioned(PersonProfile, 'One person')
  async getPerson(
    @CallerAccess() access: Access,
    @IdParam('id', 'Person') id: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<PersonProfile> {
    const person = await this.queries.execute(new GetPerson(access, id));
    setETag(reply, personVersion(person), groupsVersion(person.groupIds));
    return person;
  }

  @Get(':id/homework')
  @Returns(PersonHomeworkPage, 'What a person has been sent or is to be sent, newest first')
  listPersonHomework(
    @CallerAccess() access: Access,
    @IdParam('id', 'Person') personId: string,
    @Query() query: ListQuery,
  ): Promise<PersonHomeworkPage> {
    return this.queries.execute(new ListPersonHomework(access, { ...paged(query), personId }));
  }

  @Patch(':id')
  @Updates('Change a person. A new address ends their old links, and their open homework is mailed again')
  @Conditional()
  updatePerson(
    @CallerOrigin() origin: Origin,
    @IdParam('id', 'Person') id: string,
    @Body() changes: PersonChanges,
    @IfMatch() ifMatch?: string,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new UpdatePerson(origin, { ...changes, id, ifMatch }));
  }

  @Post(':id/replace-links')
  @Updates('End all of a person’s links, and mail their open homework again with new ones')
  replaceLinks(@CallerOrigin() origin: Origin, @IdParam('id', 'Person') id: string): Promise<CommandReceipt> {
    return this.commands.execute(new ReplaceLinks(origin, { id }));
  }

  @Post(':id/merge')
  @Updates(
    'Merge a double into another person, who takes over their groups and work, and whose id is the answer',
  )
  mergePeople(
    @CallerOrigin() origin: Origin,
    @IdParam('id', 'Person') id: string,
    @Body() { intoPersonId }: MergeTarget,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new MergePeople(origin, { id, intoPersonId }));
  }

  @Delete(':id')
  @Updates('Delete a person, and cancel the homework that they still owe')
  deletePerson(@CallerOrigin() origin: Origin, @IdParam('id', 'Person') id: string): Promise<CommandReceipt> {
    return this.commands.execute(new DeletePerson(origin, { id }));
  }
}

@Module({
  controllers: [PeopleController],
  providers: [
    GroupJoins,
    ...commandHandlers,
    sqlQueryHandler(ListPeople, listPeople),
    sqlQueryHandler(GetPerson, getPerson),
    sqlQueryHandler(ListPersonHomework, listPersonHomework),
  ],
})
export class PeopleModule {}
