import { cancelInstance, cancelRecipient, instanceStream, resend } from '@chalkpost/domain';
import { CommandHandler } from '@nestjs/cqrs';
import { StreamHandler } from '../cqrs/handlers';
import { StreamCommand } from '../cqrs/messages';
import type { Done } from '../http/acknowledging';
import { AssignHomeworkHandler } from './assign-homework';

export class CancelInstance extends StreamCommand<{ id: string }> {}
export class CancelRecipient extends StreamCommand<{ id: string; personId: string }> {}
export class Resend extends StreamCommand<{ id: string; personId: string }> {}

@CommandHandler(CancelInstance)
class CancelInstanceHandler extends StreamHandler {
  execute({ origin, input: { id } }: CancelInstance): Promise<Done> {
    return this.decide(instanceStream, id, origin, cancelInstance);
  }
}

@CommandHandler(CancelRecipient)
class CancelRecipientHandler extends StreamHandler {
  execute({ origin, input: { id, personId } }: CancelRecipient): Promise<Done> {
    return this.decide(instanceStream, id, origin, (instance, now) =>
      cancelRecipient(instance, personId, now),
    );
  }
}

@CommandHandler(Resend)
class ResendHandler extends StreamHandler {
  execute({ origin, input: { id, personId } }: Resend): Promise<Done> {
    return this.decide(instanceStream, id, origin, (instance) => resend(instance, personId));
  }
}

export const commandHandlers = [
  AssignHomeworkHandler,
  CancelInstanceHandler,
  CancelRecipientHandler,
  ResendHandler,
];
