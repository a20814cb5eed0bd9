import { Streams, type Origin } from '@chalkpost/event-store';
import { GroupJoins } from '@chalkpost/homework';
import { listClasses, rosterOf } from '@chalkpost/roster';
import type { Access } from '@chalkpost/rules';
import { Body, Controller, Get, Module, Post } from '@nestjs/common';
import { ApiBody, ApiTags } from '@nestjs/swagger';
import { CallerAccess, CallerOrigin } from '../../auth/guards/signed-in';
import { BusController } from '../../cqrs/bus-controller';
import { Updates, type CommandReceipt } from '../../http/command-routes';
import { Returns } from '../../http/returns';
import { IdParam } from '../../http/validation';
import {
  ArchiveGroups,
  archiveHandlers,
  ArchivePeople,
  RestoreGroups,
  RestorePeople,
  StartNewYear,
} from './archive.commands';
import {
  ChosenGroups,
  ChosenPeople,
  CurrentClasses,
  GroupArchiving,
  GroupsArchiving,
  NewYearChanges,
} from './archive.dto';

@ApiTags('Archive')
@Controller('api/v1')
class ArchiveController extends BusController {
  @Post('people/:id/archive')
  @Updates('Archive a person. They leave their groups and the price plan’s limit, and get no mail')
  archivePerson(
    @CallerOrigin() origin: Origin,
    @IdParam('id', 'Person') id: string,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new ArchivePeople(origin, { personIds: [id] }));
  }

  @Post('people/:id/restore')
  @Updates('Restore an archived person, to the groups that they were in')
  restorePerson(
    @CallerOrigin() origin: Origin,
    @IdParam('id', 'Person') id: string,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new RestorePeople(origin, { personIds: [id] }));
  }

  @Post('people/archive')
  @Updates('Archive several people')
  archivePeople(@CallerOrigin() origin: Origin, @Body() chosen: ChosenPeople): Promise<CommandReceipt> {
    return this.commands.execute(new ArchivePeople(origin, chosen));
  }

  @Post('people/restore')
  @Updates('Restore several archived people')
  restorePeople(@CallerOrigin() origin: Origin, @Body() chosen: ChosenPeople): Promise<CommandReceipt> {
    return this.commands.execute(new RestorePeople(origin, chosen));
  }

  @Post('groups/:id/archive')
  @Updates('Archive a group. It keeps its gradebook, and what is not yet due is canceled')
  @ApiBody({ type: GroupArchiving, required: false })
  archiveGroup(
    @CallerOrigin() origin: Origin,
    @IdParam('id', 'Group') id: string,
    @Body() options: GroupArchiving,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new ArchiveGroups(origin, { ...options, groupIds: [id] }));
  }

  @Post('groups/:id/restore')
  @Updates('Restore an archived group, and the members who were archived with it')
  restoreGroup(@CallerOrigin() origin: Origin, @IdParam('id', 'Group') id: string): Promise<CommandReceipt> {
    return this.commands.execute(new RestoreGroups(origin, { groupIds: [id] }));
  }

  @Post('groups/archive')
  @Updates('Archive several groups')
  archiveGroups(@CallerOrigin() origin: Origin, @Body() chosen: GroupsArchiving): Promise<CommandReceipt> {
    return this.commands.execute(new ArchiveGroups(origin, chosen));
  }

  @Post('groups/restore')
  @Updates('Restore several archived groups')
  restoreGroups(@CallerOrigin() origin: Origin, @Body() chosen: ChosenGroups): Promise<CommandReceipt> {
    return this.commands.execute(new RestoreGroups(origin, chosen));
  }

  @Post('new-year')
  @Updates('Move, rename or archive each class, all at once')
  startNewYear(@CallerOrigin() origin: Origin, @Body() changes: NewYearChanges): Promise<CommandReceipt> {
    return this.commands.execute(new StartNewYear(origin, changes));
  }
}

/** Reads the roster stream itself, since the version must be that of the classes. */
@ApiTags('Archive')
@Controller('api/v1/new-year')
class ClassesController {
  constructor(private readonly streams: Streams) {}

  @Get()
  @Returns(CurrentClasses, 'The groups that a new year can change, by name')
  async listClasses(@CallerAccess() access: Access): Promise<CurrentClasses> {
    return listClasses(await rosterOf(this.streams, access.workspace));
  }
}

@Module({ controllers: [ArchiveController, ClassesController], providers: [GroupJoins, ...archiveHandlers] })
export class ArchiveModule {}
