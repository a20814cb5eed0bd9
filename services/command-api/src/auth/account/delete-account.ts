import { randomUUID } from 'node:crypto';
import { requestOrigin } from '@chalkpost/event-store';
import { ownerAccess } from '@chalkpost/rules';
import type { BetterAuthPlugin } from 'better-auth';
import { createAuthEndpoint, sensitiveSessionMiddleware } from 'better-auth/api';
import { deleteSessionCookie } from 'better-auth/cookies';
import type { AuthDependencies } from '../auth-dependencies';
import { proveOwnership, withPassword } from '../passwords/prove-ownership';

/**
 * A sign-in route, since those take only a browser's session, and count wrong passwords. better-auth's own
 * `/delete-user` has another path, and cannot return whether the deletion is finished.
 */
export function deleteAccountPlugin({ hooks, secret, clock }: AuthDependencies): BetterAuthPlugin {
  const deleteAccount = createAuthEndpoint(
    '/delete-account',
    { method: 'POST', body: withPassword, use: [sensitiveSessionMiddleware] },
    async (ctx) => {
      const { session } = ctx.context.session;
      await proveOwnership(ctx, session, ctx.body.password, clock);
      const teacher = session.userId;
      const finished = await hooks.deleteAccount(
        requestOrigin(secret, { id: randomUUID(), access: ownerAccess(teacher) }),
      );
      deleteSessionCookie(ctx);
      return { finished };
    },
  );
  return { id: 'deleting-account', endpoints: { deleteAccount } };
}
