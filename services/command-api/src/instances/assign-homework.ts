import { Settings } from '@chalkpost/config';
import {
  accountStream,
  assign,
  assignmentStream,
  createAssignment,
  instanceStream,
  Invalid,
  openedAccount,
  rosterStream,
  type AssignmentContent,
  type Sending,
} from '@chalkpost/domain';
import { derivedId, Streams, type Origin } from '@chalkpost/event-store';
import { CommandHandler } from '@nestjs/cqrs';

import { StreamHandler } from '../cqrs/handlers';
import { StreamCommand } from '../cqrs/messages';
import type { Done } from '../http/acknowledging';
import { contentToSend } from './content-to-send';
import type { NewInstance } from './instances.dto';

export class AssignHomework extends StreamCommand<NewInstance> {}

@CommandHandler(AssignHomework)
export class AssignHomeworkHandler extends StreamHandler {
  constructor(
    streams: Streams,
    private readonly settings: Settings,
  ) {
    super(streams);
  }
  execute({ origin, input }: AssignHomework): Promise<Done> {
    const { teacher } = origin;
    const sending = toSending(input, origin);
    return this.decide(instanceStream, derivedId(origin, 'instance'), origin, async (instance, now) => {
      const [account, roster, content] = await Promise.all([
        this.streams.read(accountStream, teacher, teacher),
        this.streams.read(rosterStream, teacher, teacher),
        contentToSend(input, this.streams, teacher, this.settings),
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

function toSending(input: NewInstance, origin: Origin): Sending {
  const { assignmentId, groupId, groupIds } = input;
  if (groupId && groupIds) throw new Invalid('Give either groupId or groupIds');
  return {
    ...input,
    assignmentId: assignmentId ?? derivedId(origin, 'assignment'),
    groupIds: groupId ? [groupId] : groupIds,
  };
}
