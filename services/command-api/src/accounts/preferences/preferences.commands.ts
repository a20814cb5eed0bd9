import {
  accountStream,
  openedAccount,
  subscribeToPush,
  unsubscribeFromPush,
  updatePreferences,
  type Preferences,
  type PushEnding,
  type PushSubscription,
} from '@chalkpost/accounts';
import { CommandHandler } from '@nestjs/cqrs';
import { StreamHandler } from '../../cqrs/handlers';
import { StreamCommand, type CommandResult } from '../../cqrs/messages';
import { checkBrowserKeys } from './browser-keys';

export class UpdatePreferences extends StreamCommand<Partial<Preferences>> {}
export class SubscribeToPush extends StreamCommand<{ sessionId: string } & PushSubscription> {}
export class UnsubscribeFromPush extends StreamCommand<{ sessionId: string; reason: PushEnding }> {}

@CommandHandler(UpdatePreferences)
class UpdatePreferencesHandler extends StreamHandler {
  execute({ origin, input }: UpdatePreferences): Promise<CommandResult> {
    return this.decide(accountStream, origin.workspace, origin, (account) =>
      updatePreferences(openedAccount(account), input),
    );
  }
}

@CommandHandler(SubscribeToPush)
class SubscribeToPushHandler extends StreamHandler {
  execute({ origin, input: { sessionId, ...subscription } }: SubscribeToPush): Promise<CommandResult> {
    checkBrowserKeys(subscription);
    return this.decide(accountStream, origin.workspace, origin, (account) =>
      subscribeToPush(openedAccount(account), sessionId, subscription),
    );
  }
}

@CommandHandler(UnsubscribeFromPush)
class UnsubscribeFromPushHandler extends StreamHandler {
  execute({ origin, input: { sessionId, reason } }: UnsubscribeFromPush): Promise<CommandResult> {
    return this.decide(accountStream, origin.workspace, origin, (account) =>
      unsubscribeFromPush(account, sessionId, reason),
    );
  }
}

export const commandHandlers = [UpdatePreferencesHandler, SubscribeToPushHandler, UnsubscribeFromPushHandler];
