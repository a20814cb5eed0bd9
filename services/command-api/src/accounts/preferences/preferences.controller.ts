import { getPreferences, isSubscribedToPush } from '@chalkpost/accounts';
import type { Origin } from '@chalkpost/event-store';
import type { Access } from '@chalkpost/rules';
import { Body, Controller, Get, Module, Patch } from '@nestjs/common';
import { CallerAccess, CallerOrigin } from '../../auth/guards/signed-in';
import { BusController } from '../../cqrs/bus-controller';
import { sqlQueryHandler } from '../../cqrs/handlers';
import { AccessQuery } from '../../cqrs/messages';
import { Updates, type CommandReceipt } from '../../http/command-routes';
import { Returns } from '../../http/returns';
import { commandHandlers, UpdatePreferences } from './preferences.commands';
import { PreferenceChanges, Preferences } from './preferences.dto';
import { IsSubscribedToPush, PushController } from './push.controller';

class GetPreferences extends AccessQuery<void, Preferences> {}

@Controller('api/v1/preferences')
class PreferencesController extends BusController {
  @Get()
  @Returns(Preferences, 'What the teacher wants to hear of')
  getPreferences(@CallerAccess() access: Access): Promise<Preferences> {
    return this.queries.execute(new GetPreferences(access));
  }

  @Patch()
  @Updates('Change preferences. Turning one on brings nothing from before')
  updatePreferences(
    @CallerOrigin() origin: Origin,
    @Body() changes: PreferenceChanges,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new UpdatePreferences(origin, changes));
  }
}

@Module({
  controllers: [PreferencesController, PushController],
  providers: [
    ...commandHandlers,
    sqlQueryHandler(GetPreferences, getPreferences),
    sqlQueryHandler(IsSubscribedToPush, isSubscribedToPush),
  ],
})
export class PreferencesModule {}
