import { getPreferences, getProfile } from '@chalkpost/accounts';
import type { Access } from '@chalkpost/rules';
import { Controller, Get } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import { CallerAccessIfAny, SESSION_ROUTE } from '../../auth/guards/signed-in';
import { BusController } from '../../cqrs/bus-controller';
import { sqlQueryHandler } from '../../cqrs/handlers';
import { AccessQuery } from '../../cqrs/messages';
import type { Profile } from './profile.dto';

type SignedIn = Profile & { betaFeatures: boolean };

class GetSession extends AccessQuery<void, SignedIn> {}

/** All that the shell needs to start. Being signed out is a normal response here, since a browser logs a 401 as an error. */
@ApiExcludeController()
@Controller()
export class SessionController extends BusController {
  @Get(SESSION_ROUTE)
  async getSession(@CallerAccessIfAny() access: Access | undefined): Promise<{ teacher: SignedIn | null }> {
    return { teacher: access ? await this.queries.execute(new GetSession(access)) : null };
  }
}

export const sessionHandler = sqlQueryHandler(GetSession, async (db, access) => ({
  ...(await getProfile(db, access)),
  betaFeatures: (await getPreferences(db, access)).betaFeatures,
}));
