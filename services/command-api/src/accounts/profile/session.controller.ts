import { getPreferences, getProfile } from '@chalkpost/accounts';
import { Controller, Get } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import { SESSION_ROUTE, TeacherIfAny } from '../../auth/guards/signed-in';
import { BusController } from '../../cqrs/bus-controller';
import { sqlQueryHandler } from '../../cqrs/handlers';
import { TeacherQuery } from '../../cqrs/messages';
import type { Profile } from './profile.dto';

type SignedIn = Profile & { betaFeatures: boolean };

class GetSession extends TeacherQuery<void, SignedIn> {}

/** All that the shell needs to start. Being signed out is an answer here, since a browser logs a 401 as an error. */
@ApiExcludeController()
@Controller()
export class SessionController extends BusController {
  @Get(SESSION_ROUTE)
  async getSession(@TeacherIfAny() teacher: string | undefined): Promise<{ teacher: SignedIn | null }> {
    return { teacher: teacher ? await this.queries.execute(new GetSession(teacher)) : null };
  }
}

export const sessionHandler = sqlQueryHandler(GetSession, async (db, teacher) => ({
  ...(await getProfile(db, teacher)),
  betaFeatures: (await getPreferences(db, teacher)).betaFeatures,
}));
