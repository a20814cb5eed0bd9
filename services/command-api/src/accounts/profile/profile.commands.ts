import {
  accountStream,
  neverBilled,
  openAccount,
  openedAccount,
  updateProfile,
  type Profile,
} from '@chalkpost/accounts';
import { startTrial } from '@chalkpost/billing';
import { Settings } from '@chalkpost/config';
import { Streams } from '@chalkpost/event-store';
import { CommandHandler } from '@nestjs/cqrs';
import { StreamHandler } from '../../cqrs/handlers';
import { StreamCommand, type CommandResult } from '../../cqrs/messages';
import { refuseChanged, type Condition } from '../../http/versions';
import { profileVersion } from './profile-version';

export class OpenAccount extends StreamCommand<{ fullName: string; email: string; timeZone: string }> {}
export class UpdateProfile extends StreamCommand<Partial<Profile> & Condition> {}

@CommandHandler(OpenAccount)
class OpenAccountHandler extends StreamHandler {
  constructor(
    streams: Streams,
    private readonly settings: Settings,
  ) {
    super(streams);
  }

  /** Whoever signed up while billing was off gets their trial at their first visit with it on. */
  execute({ origin, input }: OpenAccount): Promise<CommandResult> {
    return this.decide(accountStream, origin.workspace, origin, (account, now) => [
      ...openAccount(account, input),
      ...(this.settings.billing ? startTrial(account?.billing ?? neverBilled, now) : []),
    ]);
  }
}

@CommandHandler(UpdateProfile)
class UpdateProfileHandler extends StreamHandler {
  execute({ origin, input: { ifMatch, ...changes } }: UpdateProfile): Promise<CommandResult> {
    return this.decide(accountStream, origin.workspace, origin, (account) => {
      refuseChanged(ifMatch, 'Your profile', () => profileVersion(openedAccount(account).profile));
      return updateProfile(account, changes);
    });
  }
}

export const commandHandlers = [OpenAccountHandler, UpdateProfileHandler];
