import { auditStream, grantAuditorLink, revokeAuditorLink } from '@chalkpost/audit';
import { derivedId } from '@chalkpost/event-store';
import { CommandHandler } from '@nestjs/cqrs';
import { StreamHandler } from '../../cqrs/handlers';
import { StreamCommand, type CommandResult } from '../../cqrs/messages';
import type { NewAuditorLink } from './auditors.dto';

export class GrantAuditorLink extends StreamCommand<NewAuditorLink> {}
export class RevokeAuditorLink extends StreamCommand<{ id: string }> {}

@CommandHandler(GrantAuditorLink)
class GrantAuditorLinkHandler extends StreamHandler {
  execute({ origin, input }: GrantAuditorLink): Promise<CommandResult> {
    return this.decide(auditStream, derivedId(origin, 'auditor link'), origin, (link, now) =>
      grantAuditorLink(link, input, now),
    );
  }
}

@CommandHandler(RevokeAuditorLink)
class RevokeAuditorLinkHandler extends StreamHandler {
  execute({ origin, input: { id } }: RevokeAuditorLink): Promise<CommandResult> {
    return this.decide(auditStream, id, origin, revokeAuditorLink);
  }
}

export const commandHandlers = [GrantAuditorLinkHandler, RevokeAuditorLinkHandler];
