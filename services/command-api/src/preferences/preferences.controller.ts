import type { Origin } from '@chalkpost/event-store';
import { getPreferences, isSubscribedToPush } from '@chalkpost/read-models';
import { Body, Controller, Get, Module, Patch } from '@nestjs/common';
import { From, Teacher } from '../auth/signed-in';
import { BusController } from '../cqrs/bus-controller';
import { answer } from '../cqrs/handlers';
import { TeacherQuery } from '../cqrs/messages';
import { Changes, type Done } from '../http/acknowledging';
import { Gives } from '../http/gives';
import { commandHandlers, UpdatePreferences } from './preferences.commands';
import { PreferenceChanges, Preferences } from './preferences.dto';
import { IsSubscribedToPush, PushController } from './push.controller';

class GetPreferences extends TeacherQuery<void, Preferences> {}

@Controller('api/v1/preferences')
class PreferencesController extends BusController {
  @Get()
  @Gives(Preferences, 'What the teacher wants to hear of')
  getPreferences(@Teacher() teacher: string): Promise<Preferences> {
    return this.queries.execute(new GetPreferences(teacher));
  }

  @Patch()
  @Changes('Change preferences. Turning one on brings nothing from before')
  updatePreferences(@From() origin: Origin, @Body() changes: PreferenceChanges): Promise<Done> {
    return this.commands.execute(new UpdatePreferences(origin, changes));
  }
}

@Module({
  controllers: [PreferencesController, PushController],
  providers: [
    ...commandHandlers,
    answer(GetPreferences, getPreferences),
    answer(IsSubscribedToPush, isSubscribedToPush),
  ],
})
export class PreferencesModule {}
