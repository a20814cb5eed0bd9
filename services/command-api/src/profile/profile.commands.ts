import { accountStream, openAccount, updateProfile, type Profile } from '@chalkpost/domain';
import { CommandHandler } from '@nestjs/cqrs';
import { StreamHandler } from '../cqrs/handlers';
import { StreamCommand } from '../cqrs/messages';
import type { Done } from '../http/acknowledging';

export class OpenAccount extends StreamCommand<{ fullName: string; email: string; timeZone: string }> {}
export class UpdateProfile extends StreamCommand<Partial<Profile>> {}

@CommandHandler(OpenAccount)
class OpenAccountHandler extends StreamHandler {
  execute({ origin, input }: OpenAccount): Promise<Done> {
    return this.decide(accountStream, origin.teacher, origin, (account) => openAccount(account, input));
  }
}

@CommandHandler(UpdateProfile)
class UpdateProfileHandler extends StreamHandler {
  execute({ origin, input }: UpdateProfile): Promise<Done> {
    return this.decide(accountStream, origin.teacher, origin, (account) => updateProfile(account, input));
  }
}

export const commandHandlers = [OpenAccountHandler, UpdateProfileHandler];
