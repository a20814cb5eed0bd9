import { createGroup, deleteGroup, removeMember, updateGroup } from '@chalkpost/domain';
import { derivedId } from '@chalkpost/event-store';
import { CommandHandler } from '@nestjs/cqrs';
import { RosterHandler } from '../cqrs/roster-handler';
import { StreamCommand } from '../cqrs/messages';
import type { Done } from '../http/acknowledging';
import { AddMemberHandler } from './add-member';
import type { GroupChanges, NewGroup } from './groups.dto';

export class CreateGroup extends StreamCommand<NewGroup> {}
export class UpdateGroup extends StreamCommand<{ id: string } & GroupChanges> {}
export class DeleteGroup extends StreamCommand<{ id: string }> {}
export class RemoveMember extends StreamCommand<{ groupId: string; personId: string }> {}

@CommandHandler(CreateGroup)
class CreateGroupHandler extends RosterHandler {
  execute({ origin, input: { name, description = null, memberIds } }: CreateGroup): Promise<Done> {
    const id = derivedId(origin, 'group');
    return this.onRoster(id, origin, (roster) => createGroup(roster, id, { name, description }, memberIds));
  }
}

@CommandHandler(UpdateGroup)
class UpdateGroupHandler extends RosterHandler {
  execute({ origin, input: { id, memberIds, ...changes } }: UpdateGroup): Promise<Done> {
    return this.onRoster(id, origin, (roster) => updateGroup(roster, id, changes, memberIds));
  }
}

@CommandHandler(DeleteGroup)
class DeleteGroupHandler extends RosterHandler {
  execute({ origin, input: { id } }: DeleteGroup): Promise<Done> {
    return this.onRoster(id, origin, (roster) => deleteGroup(roster, id));
  }
}

@CommandHandler(RemoveMember)
class RemoveMemberHandler extends RosterHandler {
  execute({ origin, input: { groupId, personId } }: RemoveMember): Promise<Done> {
    return this.onRoster(personId, origin, (roster) => removeMember(roster, groupId, personId));
  }
}

export const commandHandlers = [
  CreateGroupHandler,
  UpdateGroupHandler,
  DeleteGroupHandler,
  AddMemberHandler,
  RemoveMemberHandler,
];
