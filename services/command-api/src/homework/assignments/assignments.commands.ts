import { derivedId } from '@chalkpost/event-store';
import {
  assignmentStream,
  contentOf,
  createAssignment,
  deleteAssignment,
  editAssignment,
  findUploads,
  tagAssignment,
  toContent,
  type TagChanges,
} from '@chalkpost/homework';
import { CommandHandler } from '@nestjs/cqrs';
import { StreamHandler } from '../../cqrs/handlers';
import { StreamCommand, type CommandResult } from '../../cqrs/messages';
import { refuseChanged, type Condition } from '../../http/versions';
import { assignmentVersion } from './assignment-version';
import type { AssignmentChanges, NewAssignment } from './assignments.dto';

export class CreateAssignment extends StreamCommand<NewAssignment> {}
export class EditAssignment extends StreamCommand<{ id: string } & AssignmentChanges & Condition> {}
export class TagAssignment extends StreamCommand<{ id: string } & TagChanges> {}
export class DeleteAssignment extends StreamCommand<{ id: string }> {}

@CommandHandler(CreateAssignment)
class CreateAssignmentHandler extends StreamHandler {
  execute({ origin, input }: CreateAssignment): Promise<CommandResult> {
    return this.decideAtHead(assignmentStream, derivedId(origin, 'assignment'), origin, async (assignment) =>
      createAssignment(assignment, await toContent(input, this.streams, origin.workspace), {
        isReusable: true,
        tags: input.tags,
      }),
    );
  }
}

@CommandHandler(EditAssignment)
class EditAssignmentHandler extends StreamHandler {
  async execute({
    origin,
    input: { id, ifMatch, attachmentIds, ...changes },
  }: EditAssignment): Promise<CommandResult> {
    const attachments = attachmentIds && (await findUploads(attachmentIds, this.streams, origin.workspace));
    return this.decide(assignmentStream, id, origin, (assignment) => {
      refuseChanged(ifMatch, 'This homework', () =>
        assignmentVersion(contentOf(assignment), assignment.tags),
      );
      return editAssignment(assignment, { ...changes, attachments });
    });
  }
}

@CommandHandler(TagAssignment)
class TagAssignmentHandler extends StreamHandler {
  execute({ origin, input: { id, ...changes } }: TagAssignment): Promise<CommandResult> {
    return this.decide(assignmentStream, id, origin, (assignment) => tagAssignment(assignment, changes));
  }
}

@CommandHandler(DeleteAssignment)
class DeleteAssignmentHandler extends StreamHandler {
  execute({ origin, input: { id } }: DeleteAssignment): Promise<CommandResult> {
    return this.decide(assignmentStream, id, origin, deleteAssignment);
  }
}

export const commandHandlers = [
  CreateAssignmentHandler,
  EditAssignmentHandler,
  TagAssignmentHandler,
  DeleteAssignmentHandler,
];
