import {
  accountStream,
  assign,
  assignmentStream,
  contentOf,
  createAssignment,
  instanceStream,
  Invalid,
  openedAccount,
  rosterStream,
  type AssignmentContent,
  type Sending,
} from '@chalkpost/domain';
import { derivedId, type Origin } from '@chalkpost/event-store';
import { CommandHandler } from '@nestjs/cqrs';
import { toContent } from '../assignments/assignments.dto';
import { StreamHandler } from '../cqrs/handlers';
import { StreamCommand } from '../cqrs/messages';
import type { Done } from '../http/acknowledging';
import type { NewInstance } from './instances.dto';

export class AssignHomework extends StreamCommand<NewInstance> {}

@CommandHandler(AssignHomework)
export class AssignHomeworkHandler extends StreamHandler {
  execute({ origin, input }: AssignHomework): Promise<Done> {
    const { teacher } = origin;
    const sending = toSending(input, origin);
    return this.decide(instanceStream, derivedId(origin, 'instance'), origin, async (instance, now) => {
      const [account, roster, content] = await Promise.all([
        this.streams.read(accountStream, teacher, teacher),
        this.streams.read(rosterStream, teacher, teacher),
        input.quick
          ? toContent(input.quick)
          : this.streams.read(assignmentStream, sending.assignmentId, teacher).then(contentOf),
      ]);
      const events = assign(instance, sending, {
        content,
        roster,
        timeZone: openedAccount(account).profile.timeZone,
        now,
      });
      if (input.quick) await this.keepQuick(sending.assignmentId, content, origin);
      return events;
    });
  }

  /**
   * Only after the rule has agreed, so that a refusal stores nothing. A crash before the instance is
   * appended leaves an assignment that no list shows, and a repeat of the request picks it up.
   */
  private async keepQuick(id: string, content: AssignmentContent, origin: Origin): Promise<void> {
    await this.decide(assignmentStream, id, origin, (assignment) =>
      createAssignment(assignment, content, { isReusable: false }),
    );
  }
}

function toSending(
  { assignmentId, quick, groupId, groupIds, ...terms }: NewInstance,
  origin: Origin,
): Sending {
  if (!assignmentId === !quick) throw new Invalid('Give either assignmentId or quick');
  if (groupId && groupIds) throw new Invalid('Give either groupId or groupIds');
  return {
    ...terms,
    assignmentId: assignmentId ?? derivedId(origin, 'assignment'),
    groupIds: groupId ? [groupId] : groupIds,
  };
}
