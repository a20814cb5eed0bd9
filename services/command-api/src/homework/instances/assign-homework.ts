import { accountOf, Entitlements } from '@chalkpost/accounts';
import { UsageLedger } from '@chalkpost/billing';
import { Settings } from '@chalkpost/config';
import { derivedId, Streams, type Origin } from '@chalkpost/event-store';
import {
  assign,
  assignmentStream,
  contentToSend,
  createAssignment,
  instanceStream,
  sendMonthOf,
  type AssignInput,
  type AuthoredContent,
} from '@chalkpost/homework';
import { rosterOf } from '@chalkpost/roster';
import { Invalid } from '@chalkpost/rules';
import { CommandHandler } from '@nestjs/cqrs';
import { StreamHandler } from '../../cqrs/handlers';
import { StreamCommand, type CommandResult } from '../../cqrs/messages';
import { groupsNamedIn } from './groups-named';
import type { NewInstance } from './instances.dto';

export class AssignHomework extends StreamCommand<NewInstance> {}

@CommandHandler(AssignHomework)
export class AssignHomeworkHandler extends StreamHandler {
  constructor(
    streams: Streams,
    private readonly settings: Settings,
    private readonly entitlements: Entitlements,
    private readonly ledger: UsageLedger,
  ) {
    super(streams);
  }

  execute({ origin, input }: AssignHomework): Promise<CommandResult> {
    if (input.keep && !input.quick) throw new Invalid('keep is only for quick homework');
    const { workspace: teacher } = origin;
    const assignInput = toAssignInput(input, origin);
    const instanceId = derivedId(origin, 'instance');
    return this.decideAtHead(instanceStream, instanceId, origin, async (instance, now) => {
      const [account, roster, content] = await Promise.all([
        accountOf(this.streams, teacher),
        rosterOf(this.streams, teacher),
        contentToSend(input, this.streams, teacher, this.settings),
      ]);
      const events = assign(instance, assignInput, {
        content,
        roster,
        timeZone: account.profile.timeZone,
        now,
      });
      const [created, fixed] = events;
      if (created?.type !== 'InstanceCreated') return events;
      const messages = fixed?.type === 'RecipientsFixed' ? fixed.data.personIds.length : null;
      const reservation = {
        instanceId,
        month: sendMonthOf(created.data, now),
        claim: { terms: created.data, messages, asOf: events.length - 1 },
        plan: this.entitlements.planFor(account),
        roster,
      };
      await this.ledger.reserve(
        origin,
        reservation,
        input.quick && (() => this.storeQuickHomework(input, content, origin)),
      );
      return events;
    });
  }

  /**
   * Only after the rule and the price plan have agreed, so that a refusal stores nothing. A crash before the usage is
   * reserved leaves an assignment that was never sent, and a repeat of the request picks it up.
   */
  private async storeQuickHomework(
    input: NewInstance,
    content: AuthoredContent,
    origin: Origin,
  ): Promise<void> {
    await this.decide(assignmentStream, assignmentIdOf(input, origin), origin, (assignment) =>
      createAssignment(assignment, content, { isReusable: input.keep ?? false, tags: input.quick?.tags }),
    );
  }
}

export function assignmentIdOf({ assignmentId }: NewInstance, origin: Origin): string {
  return assignmentId ?? derivedId(origin, 'assignment');
}

function toAssignInput(input: NewInstance, origin: Origin): AssignInput {
  return {
    ...input,
    assignmentId: assignmentIdOf(input, origin),
    groupIds: groupsNamedIn(input),
  };
}
