import type { Origin } from '@chalkpost/event-store';
import { listDeletedPeople, type Paging } from '@chalkpost/read-models';
import { Controller, Get, Module, Post, Query } from '@nestjs/common';
import { From, Teacher } from '../auth/signed-in';
import { BusController } from '../cqrs/bus-controller';
import { answer } from '../cqrs/handlers';
import { TeacherQuery } from '../cqrs/messages';
import { Changes, type Done } from '../http/acknowledging';
import { Gives } from '../http/gives';
import { paged, SearchQuery } from '../http/lists';
import { IdParam } from '../http/validation';
import { ErasePerson, ErasePersonHandler } from './erase-person';
import { DeletedPersonPage } from './privacy.dto';

class ListDeletedPeople extends TeacherQuery<Paging & { search?: string }, DeletedPersonPage> {}

@Controller('api/v1')
class PrivacyController extends BusController {
  @Get('people/deleted')
  @Gives(DeletedPersonPage, 'People who are deleted and not erased, by name')
  listDeletedPeople(@Teacher() teacher: string, @Query() query: SearchQuery): Promise<DeletedPersonPage> {
    return this.queries.execute(new ListDeletedPeople(teacher, paged(query)));
  }

  @Post('people/:id/erase')
  @Changes('Erase all that is held on a person, also one who is deleted. It cannot be undone')
  erasePerson(@From() origin: Origin, @IdParam('id', 'Person') id: string): Promise<Done> {
    return this.commands.execute(new ErasePerson(origin, { id }));
  }
}

@Module({
  controllers: [PrivacyController],
  providers: [ErasePersonHandler, answer(ListDeletedPeople, listDeletedPeople)],
})
export class PrivacyModule {}
