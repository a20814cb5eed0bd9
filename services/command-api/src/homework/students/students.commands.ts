import { handInForm, instanceStream, type HandInForm } from '@chalkpost/homework';
import { setSubscribed, type Reader } from '@chalkpost/roster';
import { CommandHandler } from '@nestjs/cqrs';
import { StreamHandler } from '../../cqrs/handlers';
import { StreamCommand, type CommandResult } from '../../cqrs/messages';
import { RosterHandler } from '../../roster/groups/roster-handler';

export class SendWork extends StreamCommand<HandInForm> {}

@CommandHandler(SendWork)
export class SendWorkHandler extends StreamHandler {
  execute({ origin, input }: SendWork): Promise<CommandResult> {
    return this.decide(instanceStream, input.instanceId, origin, (instance, now) =>
      handInForm(instance, input, now),
    );
  }
}

export class SetSubscribed extends StreamCommand<{ personId: string; reader: Reader; subscribed: boolean }> {}

@CommandHandler(SetSubscribed)
export class SetSubscribedHandler extends RosterHandler {
  execute({ origin, input: { personId, reader, subscribed } }: SetSubscribed): Promise<CommandResult> {
    return this.onRoster(personId, origin, (roster) => setSubscribed(roster, personId, reader, subscribed));
  }
}
