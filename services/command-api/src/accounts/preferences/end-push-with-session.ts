import { randomUUID } from 'node:crypto';
import type { Secret } from '@chalkpost/config';
import { requestOrigin } from '@chalkpost/event-store';
import { ownerAccess } from '@chalkpost/rules';
import { log } from '@chalkpost/runtime';
import type { CommandBus } from '@nestjs/cqrs';
import type { EndedSession } from '../../auth/auth-hooks';
import { UnsubscribeFromPush } from './preferences.commands';

/** A push names students, so a browser that is signed out, also by a password reset, gets no more. */
export async function endPushWithSession(
  commands: CommandBus,
  secret: Secret,
  { id: sessionId, userId: teacher }: EndedSession,
): Promise<void> {
  const origin = requestOrigin(secret, { id: randomUUID(), access: ownerAccess(teacher) });
  // Signing out must work while the log is unavailable.
  await commands
    .execute(new UnsubscribeFromPush(origin, { sessionId, reason: 'signed-out' }))
    .catch((err: unknown) =>
      log.error({ err, teacher }, 'A push subscription may have outlived its session'),
    );
}
