import {
  handIn,
  instanceStream,
  recipientOf,
  setSubscribed,
  type Reader,
  type StoredFile,
  type Work,
} from '@chalkpost/domain';
import { CommandHandler } from '@nestjs/cqrs';
import { StreamHandler } from '../cqrs/handlers';
import { RosterHandler } from '../cqrs/roster-handler';
import { StreamCommand } from '../cqrs/messages';
import type { Done } from '../http/acknowledging';
import { workOf, type Fields } from './form/work-fields';

export class SendWork extends StreamCommand<{
  instanceId: string;
  personId: string;
  fields: Fields;
  added: StoredFile[];
  draft?: Work;
}> {}

@CommandHandler(SendWork)
export class SendWorkHandler extends StreamHandler {
  execute({ origin, input: { instanceId, personId, fields, added, draft } }: SendWork): Promise<Done> {
    return this.decide(instanceStream, instanceId, origin, (instance, now) => {
      const work = workOf(fields, { ...recipientOf(instance, personId), draft }, added);
      return handIn(instance, personId, work, now);
    });
  }
}

export class SetSubscribed extends StreamCommand<{ personId: string; reader: Reader; subscribed: boolean }> {}

@CommandHandler(SetSubscribed)
export class SetSubscribedHandler extends RosterHandler {
  execute({ origin, input: { personId, reader, subscribed } }: SetSubscribed): Promise<Done> {
    return this.onRoster(personId, origin, (roster) => setSubscribed(roster, personId, reader, subscribed));
  }
}
