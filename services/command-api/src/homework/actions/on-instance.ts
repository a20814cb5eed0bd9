import { accountOf } from '@chalkpost/accounts';
import { instanceStream, type Instance, type InstanceEvent } from '@chalkpost/homework';
import { rosterOf, type Roster } from '@chalkpost/roster';
import type { Type } from '@nestjs/common';
import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { StreamHandler } from '../../cqrs/handlers';
import type { CommandResult, StreamCommand } from '../../cqrs/messages';

export interface OnInstance {
  id: string;
}

export interface OnRecipient extends OnInstance {
  personId: string;
}

interface RuleContext {
  roster: Roster;
  /** The teacher's, in which they write dates. */
  zone: string;
  now: number;
}

/** The handler of a command that is one rule on the instance `id`. */
export function onInstance<Input extends OnInstance>(
  command: Type<StreamCommand<Input>>,
  rule: (instance: Instance, input: Input, context: RuleContext) => InstanceEvent[],
): Type<ICommandHandler> {
  @CommandHandler(command)
  class Handler extends StreamHandler {
    execute({ origin, input }: StreamCommand<Input>): Promise<CommandResult> {
      const { workspace: teacher } = origin;
      return this.decideAtHead(instanceStream, input.id, origin, async (instance, now) => {
        const [roster, account] = await Promise.all([
          rosterOf(this.streams, teacher),
          accountOf(this.streams, teacher),
        ]);
        return rule(instance, input, { roster, zone: account.profile.timeZone, now });
      });
    }
  }
  return Handler;
}
