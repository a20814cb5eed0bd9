import type { Settings } from '@chalkpost/config';
import { getCurrentAdapter, type AuthContext, type BetterAuthPlugin } from 'better-auth';
import { refusal } from '../refusals';

/**
 * A suspended account gets no session, by any route. Only someone who has passed the first step of signing in
 * is told why.
 *
 * better-auth's admin plugin would break the guarantee that a suspension also stops auditor links, the
 * calendar feed and mail, which its ban does not reach. It also needs new columns, and adds routes by which
 * one account can act as another.
 */
export function suspensionRules({ supportContact }: Settings): BetterAuthPlugin {
  // This can run inside better-auth's transaction, so it reads through better-auth's adapter.
  async function guard(auth: AuthContext, teacher: string): Promise<void> {
    const adapter = await getCurrentAdapter(auth.adapter);
    const where = [{ field: 'teacher', value: teacher }];
    if (await adapter.findOne({ model: 'suspensions', where, select: ['teacher'] }))
      throw refusal(
        'FORBIDDEN',
        'ACCOUNT_SUSPENDED',
        `This account is suspended. Write to ${supportContact}.`,
      );
  }

  return {
    id: 'suspension-rules',
    schema: { suspensions: { fields: { teacher: { type: 'string' } } } },
    init: (auth) => ({
      options: { databaseHooks: { session: { create: { before: ({ userId }) => guard(auth, userId) } } } },
    }),
  };
}
