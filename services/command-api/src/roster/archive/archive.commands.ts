import type { Origin } from '@chalkpost/event-store';
import { archiveGroups, archivePeople, restoreGroups, restorePeople, startNewYear } from '@chalkpost/roster';
import { CommandHandler } from '@nestjs/cqrs';
import { StreamCommand, type CommandResult } from '../../cqrs/messages';
import { RosterHandler } from '../groups/roster-handler';
import { ChosenGroups, ChosenPeople, GroupsArchiving, NewYearChanges } from './archive.dto';

export class ArchivePeople extends StreamCommand<ChosenPeople> {}
export class RestorePeople extends StreamCommand<ChosenPeople> {}
export class ArchiveGroups extends StreamCommand<GroupsArchiving> {}
export class RestoreGroups extends StreamCommand<ChosenGroups> {}
export class StartNewYear extends StreamCommand<NewYearChanges> {}

@CommandHandler(ArchivePeople)
class ArchivePeopleHandler extends RosterHandler {
  execute({ origin, input: { personIds } }: ArchivePeople): Promise<CommandResult> {
    return this.onRoster(idOf(personIds, origin), origin, (roster) => archivePeople(roster, personIds));
  }
}

@CommandHandler(RestorePeople)
class RestorePeopleHandler extends RosterHandler {
  execute({ origin, input: { personIds } }: RestorePeople): Promise<CommandResult> {
    return this.onRoster(idOf(personIds, origin), origin, (roster) => restorePeople(roster, personIds));
  }
}

@CommandHandler(ArchiveGroups)
class ArchiveGroupsHandler extends RosterHandler {
  execute({ origin, input }: ArchiveGroups): Promise<CommandResult> {
    return this.onRoster(idOf(input.groupIds, origin), origin, (roster) =>
      archiveGroups(roster, input.groupIds, input.archivePeople ?? false),
    );
  }
}

@CommandHandler(RestoreGroups)
class RestoreGroupsHandler extends RosterHandler {
  execute({ origin, input: { groupIds } }: RestoreGroups): Promise<CommandResult> {
    return this.onRoster(idOf(groupIds, origin), origin, (roster) => restoreGroups(roster, groupIds));
  }
}

@CommandHandler(StartNewYear)
class StartNewYearHandler extends RosterHandler {
  execute({ origin, input: { version, classes = [] } }: StartNewYear): Promise<CommandResult> {
    return this.onMemberships(origin.workspace, origin, (roster) =>
      startNewYear(roster, { version, classes }),
    );
  }
}

/** A change to several is a change to the roster, which has the workspace's id. */
function idOf([first, second]: string[], { workspace }: Origin): string {
  return first && !second ? first : workspace;
}

export const archiveHandlers = [
  ArchivePeopleHandler,
  RestorePeopleHandler,
  ArchiveGroupsHandler,
  RestoreGroupsHandler,
  StartNewYearHandler,
];
