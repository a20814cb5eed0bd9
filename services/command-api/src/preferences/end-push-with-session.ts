import { randomUUID } from 'node:crypto';
import type { Secret } from '@chalkpost/config';
import { requestOrigin } from '@chalkpost/event-store';
import { log } from '@chalkpost/runtime';
import type { CommandBus } from '@nestjs/cqrs';
import type { SessionEnded } from '../auth/auth-parts';
import { UnsubscribeFromPush } from './preferences.commands';

/** A push names students, so a browser that is signed out, also by a password reset, gets no more. */
export function endPushWithSession(commands: CommandBus, secret: Secret): SessionEnded {
  return async ({ id: sessionId, userId: teacher }) => {
    const origin = requestOrigin(secret, { id: randomUUID(), teacher, actor: teacher });
    // Signing out must work while the log is away.
    await commands
      .execute(new UnsubscribeFromPush(origin, { sessionId, reason: 'signed-out' }))
      .catch((err: unknown) =>
        log.error({ err, teacher }, 'A push subscription may have outlived its session'),
      );
  };
}
