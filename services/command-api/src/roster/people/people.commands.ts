import { derivedId } from '@chalkpost/event-store';
import { addPerson, deletePerson, mergePeople, replaceLinks, updatePerson } from '@chalkpost/roster';
import { CommandHandler } from '@nestjs/cqrs';
import { StreamCommand, type CommandResult } from '../../cqrs/messages';
import type { Condition } from '../../http/versions';
import { RosterHandler } from '../groups/roster-handler';
import type { NewPerson, PersonChanges } from './people.dto';
import { refuseChangedPerson } from './person-version';

export class AddPerson extends StreamCommand<NewPerson> {}
export class UpdatePerson extends StreamCommand<{ id: string } & PersonChanges & Condition> {}
export class ReplaceLinks extends StreamCommand<{ id: string }> {}
export class MergePeople extends StreamCommand<{ id: string; intoPersonId: string }> {}
export class DeletePerson extends StreamCommand<{ id: string }> {}

@CommandHandler(AddPerson)
class AddPersonHandler extends RosterHandler {
  execute({
    origin,
    input: {
      fullName,
      email,
      notes = null,
      guardianEmail = null,
      externalId = null,
      groupIds,
      sendOpenHomework,
    },
  }: AddPerson): Promise<CommandResult> {
    const id = derivedId(origin, 'person');
    const details = { fullName, email, notes, guardianEmail, externalId };
    return sendOpenHomework
      ? this.onMemberships(id, origin, (roster) => addPerson(roster, id, details, groupIds, true))
      : this.onRoster(id, origin, (roster) => addPerson(roster, id, details, groupIds));
  }
}

@CommandHandler(UpdatePerson)
class UpdatePersonHandler extends RosterHandler {
  execute({
    origin,
    input: { id, ifMatch, groupIds, sendOpenHomework, ...changes },
  }: UpdatePerson): Promise<CommandResult> {
    return this.onMemberships(id, origin, (roster) => {
      refuseChangedPerson(roster, id, { groupIds }, ifMatch);
      return updatePerson(roster, id, changes, groupIds, sendOpenHomework);
    });
  }
}

@CommandHandler(ReplaceLinks)
class ReplaceLinksHandler extends RosterHandler {
  execute({ origin, input: { id } }: ReplaceLinks): Promise<CommandResult> {
    return this.onRoster(id, origin, (roster) => replaceLinks(roster, id));
  }
}

@CommandHandler(MergePeople)
class MergePeopleHandler extends RosterHandler {
  execute({ origin, input: { id, intoPersonId } }: MergePeople): Promise<CommandResult> {
    return this.onRoster(intoPersonId, origin, (roster) => mergePeople(roster, id, intoPersonId));
  }
}

@CommandHandler(DeletePerson)
class DeletePersonHandler extends RosterHandler {
  execute({ origin, input: { id } }: DeletePerson): Promise<CommandResult> {
    return this.onRoster(id, origin, (roster) => deletePerson(roster, id));
  }
}

export const commandHandlers = [
  AddPersonHandler,
  UpdatePersonHandler,
  ReplaceLinksHandler,
  MergePeopleHandler,
  DeletePersonHandler,
];
