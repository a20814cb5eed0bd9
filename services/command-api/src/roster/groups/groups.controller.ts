import type { Origin } from '@chalkpost/event-store';
import { getGroup, GroupJoins, listGroups, type GroupsFilter } from '@chalkpost/homework';
import type { Paging } from '@chalkpost/projections';
import { listMemberIds, listMembers } from '@chalkpost/roster';
import type { Access } from '@chalkpost/rules';
import { Body, Controller, Delete, Get, Module, Patch, Post, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { CallerAccess, CallerOrigin } from '../../auth/guards/signed-in';
import { BusController } from '../../cqrs/bus-controller';
import { sqlQueryHandler } from '../../cqrs/handlers';
import { AccessQuery } from '../../cqrs/messages';
import { Creates, Updates, type CommandReceipt } from '../../http/command-routes';
import { paged, SearchQuery } from '../../http/lists';
import { Returns } from '../../http/returns';
import { IdParam } from '../../http/validation';
import { Conditional, IfMatch, ReturnsVersioned, setETag } from '../../http/versions';
import { groupVersion, membersVersion } from './group-version';
import {
  AddMember,
  commandHandlers,
  CreateGroup,
  DeleteGroup,
  MoveMembers,
  RemoveMember,
  UpdateGroup,
} from './groups.commands';
import {
  GroupChanges,
  GroupPage,
  GroupProfile,
  GroupsQuery,
  MemberPage,
  Move,
  NewGroup,
  NewMember,
} from './groups.dto';

class ListGroups extends AccessQuery<GroupsFilter, GroupPage> {}
class GetGroup extends AccessQuery<string, GroupProfile> {}
class ListMemberIds extends AccessQuery<string, string[]> {}
class ListMembers extends AccessQuery<Paging & { groupId: string; search?: string }, MemberPage> {}

@Controller('api/v1/groups')
class GroupsController extends BusController {
  @Get()
  @Returns(GroupPage, 'Groups, newest first unless `sort` is set')
  listGroups(@CallerAccess() access: Access, @Query() query: GroupsQuery): Promise<GroupPage> {
    return this.queries.execute(new ListGroups(access, paged(query)));
  }

  @Post()
  @Creates('Create a group')
  createGroup(@CallerOrigin() origin: Origin, @Body() group: NewGroup): Promise<CommandReceipt> {
    return this.commands.execute(new CreateGroup(origin, group));
  }

  @Get(':id')
  @ReturnsVersioned(GroupProfile, 'One group')
  async getGroup(
    @CallerAccess() access: Access,
    @IdParam('id', 'Group') id: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<GroupProfile> {
    const group = await this.queries.execute(new GetGroup(access, id));
    const memberIds = await this.queries.execute(new ListMemberIds(access, id));
    setETag(reply, groupVersion(group), membersVersion(memberIds));
    return group;
  }

  @Patch(':id')
  @Updates('Change a group')
  @Conditional()
  updateGroup(
    @CallerOrigin() origin: Origin,
    @IdParam('id', 'Group') id: string,
    @Body() changes: GroupChanges,
    @IfMatch() ifMatch?: string,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new UpdateGroup(origin, { ...changes, id, ifMatch }));
  }

  @Delete(':id')
  @Updates('Delete a group. What is scheduled for it is canceled, and sent work stays open')
  deleteGroup(@CallerOrigin() origin: Origin, @IdParam('id', 'Group') id: string): Promise<CommandReceipt> {
    return this.commands.execute(new DeleteGroup(origin, { id }));
  }

  @Get(':id/members')
  @Returns(MemberPage, 'A group’s members, by name')
  listMembers(
    @CallerAccess() access: Access,
    @IdParam('id', 'Group') groupId: string,
    @Query() query: SearchQuery,
  ): Promise<MemberPage> {
    return this.queries.execute(new ListMembers(access, { ...paged(query), groupId }));
  }

  @Post(':id/members')
  @Creates('Add a person to a group. Homework that was canceled when they left it is theirs again')
  addMember(
    @CallerOrigin() origin: Origin,
    @IdParam('id', 'Group') groupId: string,
    @Body() member: NewMember,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new AddMember(origin, { ...member, groupId }));
  }

  @Post(':id/move')
  @Updates('Move members to another group. They keep the homework that both groups were set')
  moveMembers(
    @CallerOrigin() origin: Origin,
    @IdParam('id', 'Group') groupId: string,
    @Body() move: Move,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new MoveMembers(origin, { ...move, groupId }));
  }

  @Delete(':id/members/:personId')
  @Updates('Remove a member, and cancel the work that they hold through this group alone')
  removeMember(
    @CallerOrigin() origin: Origin,
    @IdParam('id', 'Group') groupId: string,
    @IdParam('personId', 'Person') personId: string,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new RemoveMember(origin, { groupId, personId }));
  }
}

@Module({
  controllers: [GroupsController],
  providers: [
    GroupJoins,
    ...commandHandlers,
    sqlQueryHandler(ListGroups, listGroups),
    sqlQueryHandler(GetGroup, getGroup),
    sqlQueryHandler(ListMemberIds, listMemberIds),
    sqlQueryHandler(ListMembers, listMembers),
  ],
})
export class GroupsModule {}
