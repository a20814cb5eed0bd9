import { limits } from '@chalkpost/contract';
import type { Origin } from '@chalkpost/event-store';
import { GroupJoins } from '@chalkpost/homework';
import { deletePerson, regroup } from '@chalkpost/roster';
import { Body, Controller, Module, Post } from '@nestjs/common';
import { CommandHandler } from '@nestjs/cqrs';
import { CallerOrigin } from '../../auth/guards/signed-in';
import { BusController } from '../../cqrs/bus-controller';
import { StreamCommand, type CommandResult } from '../../cqrs/messages';
import { Updates, type CommandReceipt } from '../../http/command-routes';
import { FlagField, IdField, IdListField } from '../../http/fields';
import { ItemsField } from '../../http/items-field';
import { RosterHandler } from '../groups/roster-handler';

class Regrouping {
  @IdField('Group') groupId!: string;
  @IdListField('Person', limits.members, 'The people who are to join it.') join?: string[];
  @IdListField('Person', limits.members, 'The members who are to leave it.') leave?: string[];
}

class Regroupings {
  @ItemsField(Regrouping, ['Change', 'changes'], limits.classesAtOnce, 'One for each group.')
  changes?: Regrouping[];

  @FlagField('Also send those who join a group its homework that is not yet due. Off unless set.')
  sendOpenHomework?: boolean;
}

class PeopleToDelete {
  @IdListField('Person', limits.peopleAtOnce, undefined, 'required') personIds!: string[];
}

class Regroup extends StreamCommand<Regroupings> {}
class DeletePeople extends StreamCommand<PeopleToDelete> {}

@CommandHandler(Regroup)
class RegroupHandler extends RosterHandler {
  execute({ origin, input: { changes = [], sendOpenHomework = false } }: Regroup): Promise<CommandResult> {
    return this.onMemberships(origin.workspace, origin, (roster) =>
      regroup(roster, changes, sendOpenHomework),
    );
  }
}

@CommandHandler(DeletePeople)
class DeletePeopleHandler extends RosterHandler {
  execute({ origin, input: { personIds } }: DeletePeople): Promise<CommandResult> {
    return this.onRoster(origin.workspace, origin, (roster) =>
      [...new Set(personIds)].flatMap((id) => deletePerson(roster, id)),
    );
  }
}

@Controller('api/v1/people')
class ManyPeopleController extends BusController {
  @Post('regroup')
  @Updates('Move people between groups, add them or remove them, all or nothing')
  regroup(@CallerOrigin() origin: Origin, @Body() body: Regroupings): Promise<CommandReceipt> {
    return this.commands.execute(new Regroup(origin, body));
  }

  @Post('delete')
  @Updates('Delete several people, and cancel the homework that they still owe')
  deletePeople(@CallerOrigin() origin: Origin, @Body() body: PeopleToDelete): Promise<CommandReceipt> {
    return this.commands.execute(new DeletePeople(origin, body));
  }
}

@Module({ controllers: [ManyPeopleController], providers: [GroupJoins, RegroupHandler, DeletePeopleHandler] })
export class ManyPeopleModule {}
