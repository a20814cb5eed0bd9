import {
  accountStream,
  replaceCalendarFeed,
  turnOffCalendarFeed,
  turnOnCalendarFeed,
} from '@chalkpost/accounts';
import { derivedId } from '@chalkpost/event-store';
import { CommandHandler } from '@nestjs/cqrs';
import { StreamHandler } from '../../cqrs/handlers';
import { StreamCommand, type CommandResult } from '../../cqrs/messages';

export class OpenCalendarFeed extends StreamCommand<{ replace: boolean }> {}
export class CloseCalendarFeed extends StreamCommand<void> {}

@CommandHandler(OpenCalendarFeed)
class OpenCalendarFeedHandler extends StreamHandler {
  execute({ origin, input: { replace } }: OpenCalendarFeed): Promise<CommandResult> {
    const feedId = derivedId(origin, 'calendar feed');
    return this.decide(accountStream, origin.workspace, origin, (account) =>
      replace ? replaceCalendarFeed(feedId) : turnOnCalendarFeed(account, feedId),
    );
  }
}

@CommandHandler(CloseCalendarFeed)
class CloseCalendarFeedHandler extends StreamHandler {
  execute({ origin }: CloseCalendarFeed): Promise<CommandResult> {
    return this.decide(accountStream, origin.workspace, origin, turnOffCalendarFeed);
  }
}

export const commandHandlers = [OpenCalendarFeedHandler, CloseCalendarFeedHandler];
