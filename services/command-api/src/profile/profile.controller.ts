import type { Origin } from '@chalkpost/event-store';
import { getProfile } from '@chalkpost/read-models';
import { Body, Controller, Get, Module, Patch } from '@nestjs/common';
import { From, Teacher } from '../auth/signed-in';
import { BusController } from '../cqrs/bus-controller';
import { answer } from '../cqrs/handlers';
import { TeacherQuery } from '../cqrs/messages';
import { Changes, type Done } from '../http/acknowledging';
import { Gives } from '../http/gives';
import { commandHandlers, UpdateProfile } from './profile.commands';
import { Profile, ProfileChanges } from './profile.dto';
import { SessionController, sessionHandler } from './session.controller';

class GetProfile extends TeacherQuery<void, Profile> {}

@Controller('api/v1/profile')
class ProfileController extends BusController {
  @Get()
  @Gives(Profile, 'The signed-in teacher')
  getProfile(@Teacher() teacher: string): Promise<Profile> {
    return this.queries.execute(new GetProfile(teacher));
  }

  @Patch()
  @Changes('Change the name, sender name or time zone')
  updateProfile(@From() origin: Origin, @Body() changes: ProfileChanges): Promise<Done> {
    return this.commands.execute(new UpdateProfile(origin, changes));
  }
}

@Module({
  controllers: [ProfileController, SessionController],
  providers: [...commandHandlers, answer(GetProfile, getProfile), sessionHandler],
})
export class ProfileModule {}
