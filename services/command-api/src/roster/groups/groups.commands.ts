import { derivedId } from '@chalkpost/event-store';
import {
  addMember,
  createGroup,
  deleteGroup,
  moveMembers,
  removeMember,
  updateGroup,
} from '@chalkpost/roster';
import { CommandHandler } from '@nestjs/cqrs';
import { StreamCommand, type CommandResult } from '../../cqrs/messages';
import type { Condition } from '../../http/versions';
import { refuseChangedGroup } from './group-version';
import type { GroupChanges, Move, NewGroup, NewMember } from './groups.dto';
import { RosterHandler } from './roster-handler';

export class CreateGroup extends StreamCommand<NewGroup> {}
export class UpdateGroup extends StreamCommand<{ id: string } & GroupChanges & Condition> {}
export class DeleteGroup extends StreamCommand<{ id: string }> {}
export class AddMember extends StreamCommand<{ groupId: string } & NewMember> {}
export class MoveMembers extends StreamCommand<{ groupId: string } & Move> {}
export class RemoveMember extends StreamCommand<{ groupId: string; personId: string }> {}

@CommandHandler(CreateGroup)
class CreateGroupHandler extends RosterHandler {
  execute({ origin, input: { name, description = null, memberIds } }: CreateGroup): Promise<CommandResult> {
    const id = derivedId(origin, 'group');
    return this.onRoster(id, origin, (roster) => createGroup(roster, id, { name, description }, memberIds));
  }
}

@CommandHandler(UpdateGroup)
class UpdateGroupHandler extends RosterHandler {
  execute({
    origin,
    input: { id, ifMatch, memberIds, sendOpenHomework, ...changes },
  }: UpdateGroup): Promise<CommandResult> {
    return this.onMemberships(id, origin, (roster) => {
      refuseChangedGroup(roster, id, { memberIds }, ifMatch);
      return updateGroup(roster, id, changes, memberIds, sendOpenHomework);
    });
  }
}

@CommandHandler(DeleteGroup)
class DeleteGroupHandler extends RosterHandler {
  execute({ origin, input: { id } }: DeleteGroup): Promise<CommandResult> {
    return this.onRoster(id, origin, (roster) => deleteGroup(roster, id));
  }
}

@CommandHandler(AddMember)
class AddMemberHandler extends RosterHandler {
  execute({
    origin,
    input: { groupId, personId, sendOpenHomework = false },
  }: AddMember): Promise<CommandResult> {
    return this.onMemberships(personId, origin, (roster) =>
      addMember(roster, groupId, personId, sendOpenHomework),
    );
  }
}

@CommandHandler(MoveMembers)
class MoveMembersHandler extends RosterHandler {
  execute({
    origin,
    input: { groupId, toGroupId, personIds, sendOpenHomework = false },
  }: MoveMembers): Promise<CommandResult> {
    return this.onMemberships(toGroupId, origin, (roster) =>
      moveMembers(roster, groupId, toGroupId, personIds, sendOpenHomework),
    );
  }
}

@CommandHandler(RemoveMember)
class RemoveMemberHandler extends RosterHandler {
  execute({ origin, input: { groupId, personId } }: RemoveMember): Promise<CommandResult> {
    return this.onRoster(personId, origin, (roster) => removeMember(roster, groupId, personId));
  }
}

export const commandHandlers = [
  CreateGroupHandler,
  UpdateGroupHandler,
  DeleteGroupHandler,
  AddMemberHandler,
  MoveMembersHandler,
  RemoveMemberHandler,
];
