import type { StoredFile } from '@chalkpost/files';
import { handIn, instanceStream, recipientOf, sentContentOf, type Work } from '@chalkpost/homework';
import { setSubscribed, type Reader } from '@chalkpost/roster';
import { CommandHandler } from '@nestjs/cqrs';
import { StreamHandler } from '../../cqrs/handlers';
import { StreamCommand, type CommandResult } from '../../cqrs/messages';
import { RosterHandler } from '../../roster/groups/roster-handler';
import type { Fields } from './form/saved-work';
import { askForFile, workOf } from './form/work-fields';

export class SendWork extends StreamCommand<{
  instanceId: string;
  personId: string;
  fields: Fields;
  added: StoredFile[];
  draft?: Work;
}> {}

@CommandHandler(SendWork)
export class SendWorkHandler extends StreamHandler {
  execute({
    origin,
    input: { instanceId, personId, fields, added, draft },
  }: SendWork): Promise<CommandResult> {
    return this.decide(instanceStream, instanceId, origin, (instance, now) => {
      const work = workOf(fields, { ...recipientOf(instance, personId), draft }, added);
      const events = handIn(instance, personId, work, now);
      if (events.length > 0) askForFile(fields, sentContentOf(instance).type, work);
      return events;
    });
  }
}

export class SetSubscribed extends StreamCommand<{ personId: string; reader: Reader; subscribed: boolean }> {}

@CommandHandler(SetSubscribed)
export class SetSubscribedHandler extends RosterHandler {
  execute({ origin, input: { personId, reader, subscribed } }: SetSubscribed): Promise<CommandResult> {
    return this.onRoster(personId, origin, (roster) => setSubscribed(roster, personId, reader, subscribed));
  }
}
