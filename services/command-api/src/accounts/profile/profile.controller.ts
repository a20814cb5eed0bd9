import { getProfile } from '@chalkpost/accounts';
import type { Origin } from '@chalkpost/event-store';
import type { Access } from '@chalkpost/rules';
import { Body, Controller, Get, Module, Patch, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { CallerAccess, CallerOrigin } from '../../auth/guards/signed-in';
import { BusController } from '../../cqrs/bus-controller';
import { sqlQueryHandler } from '../../cqrs/handlers';
import { AccessQuery } from '../../cqrs/messages';
import { Updates, type CommandReceipt } from '../../http/command-routes';
import { Conditional, IfMatch, ReturnsVersioned, setETag } from '../../http/versions';
import { profileVersion } from './profile-version';
import { commandHandlers, UpdateProfile } from './profile.commands';
import { Profile, ProfileChanges } from './profile.dto';
import { SessionController, sessionHandler } from './session.controller';

class GetProfile extends AccessQuery<void, Profile> {}

@Controller('api/v1/profile')
class ProfileController extends BusController {
  @Get()
  @ReturnsVersioned(Profile, 'The signed-in teacher')
  async getProfile(
    @CallerAccess() access: Access,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Profile> {
    const profile = await this.queries.execute(new GetProfile(access));
    setETag(reply, profileVersion(profile));
    return profile;
  }

  @Patch()
  @Updates('Change the name, sender name or time zone')
  @Conditional()
  updateProfile(
    @CallerOrigin() origin: Origin,
    @Body() changes: ProfileChanges,
    @IfMatch() ifMatch?: string,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new UpdateProfile(origin, { ...changes, ifMatch }));
  }
}

@Module({
  controllers: [ProfileController, SessionController],
  providers: [...commandHandlers, sqlQueryHandler(GetProfile, getProfile), sessionHandler],
})
export class ProfileModule {}
