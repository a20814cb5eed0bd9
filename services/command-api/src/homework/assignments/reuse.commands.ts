import { Database } from '@chalkpost/database';
import { derivedId, Streams, type Origin } from '@chalkpost/event-store';
import {
  assignmentStream,
  contentToReuse,
  copyTitle,
  createAssignment,
  instanceStream,
  keepAssignment,
  ownContentOf,
  storageStream,
  type ReuseContext,
} from '@chalkpost/homework';
import { findTextInstanceId } from '@chalkpost/schedules';
import { Injectable } from '@nestjs/common';
import { CommandHandler } from '@nestjs/cqrs';
import { StreamHandler } from '../../cqrs/handlers';
import { StreamCommand, type CommandResult } from '../../cqrs/messages';

export class DuplicateAssignment extends StreamCommand<{ id: string }> {}
export class KeepAssignment extends StreamCommand<{ id: string }> {}

@Injectable()
abstract class ReuseHandler extends StreamHandler {
  constructor(
    streams: Streams,
    private readonly database: Database,
  ) {
    super(streams);
  }

  protected async contextFor(id: string, origin: Origin): Promise<ReuseContext> {
    const { workspace } = origin;
    const instanceId = await findTextInstanceId(this.database.sql, origin, id);
    const instance = instanceId ? await this.streams.read(instanceStream, instanceId, workspace) : undefined;
    const removed = await this.streams.read(storageStream, workspace, workspace);
    return { sent: instance && ownContentOf(instance), isRemoved: (fileId) => removed.has(fileId) };
  }
}

/** The copy names the same stored files, so it takes no room. */
@CommandHandler(DuplicateAssignment)
class DuplicateAssignmentHandler extends ReuseHandler {
  execute({ origin, input: { id } }: DuplicateAssignment): Promise<CommandResult> {
    return this.decideAtHead(assignmentStream, derivedId(origin, 'assignment'), origin, async (copy) => {
      const original = await this.streams.read(assignmentStream, id, origin.workspace);
      const content = contentToReuse(original, await this.contextFor(id, origin));
      const { tags } = original;
      return createAssignment(
        copy,
        { ...content, title: copyTitle(content.title) },
        { isReusable: true, tags },
      );
    });
  }
}

@CommandHandler(KeepAssignment)
class KeepAssignmentHandler extends ReuseHandler {
  execute({ origin, input: { id } }: KeepAssignment): Promise<CommandResult> {
    return this.decideAtHead(assignmentStream, id, origin, async (assignment) =>
      keepAssignment(assignment, await this.contextFor(id, origin)),
    );
  }
}

export const reuseHandlers = [DuplicateAssignmentHandler, KeepAssignmentHandler];
