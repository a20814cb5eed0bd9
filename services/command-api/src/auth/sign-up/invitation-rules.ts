import type { Clock } from '@chalkpost/runtime';
import {
  getCurrentAdapter,
  type BetterAuthPlugin,
  type GenericEndpointContext as Context,
  type User,
} from 'better-auth';
import { createAuthEndpoint, createAuthMiddleware } from 'better-auth/api';
import { z } from 'zod';
import { refusal } from '../refusals';
import { findInvitation, invitationSchema, spendInvitation, type Invitation } from './invitations';

const COOKIE = 'invitation';
const HOUR = 60 * 60;
const EXPIRED = 'This invitation has expired or was already used. Please ask for a new one.';

/** For `SIGNUP=invite`. The token comes in the sign-up's body, or in a cookie, which also lasts through single sign-on. */
export function invitationRules(clock: Clock): BetterAuthPlugin {
  async function requireValid(ctx: Context, token: unknown): Promise<Invitation> {
    if (typeof token !== 'string') throw notInvited();
    const invitation = await findInvitation(await getCurrentAdapter(ctx.context.adapter), token, clock.now());
    if (!invitation) throw refusal('FORBIDDEN', 'INVITATION_EXPIRED', EXPIRED);
    return invitation;
  }

  async function requireFor(ctx: Context, email: string): Promise<Invitation> {
    const given = (ctx.body as { invitation?: unknown } | undefined)?.invitation;
    const invitation = await requireValid(
      ctx,
      given ?? ctx.getCookie(ctx.context.createAuthCookie(COOKIE).name),
    );
    if (invitation.email === null || invitation.email === email.toLowerCase()) return invitation;
    throw refusal(
      'FORBIDDEN',
      'INVITATION_FOR_OTHER',
      `This invitation is for ${invitation.email}. Another address needs a new link from whoever runs this Chalkpost.`,
    );
  }

  const openInvitation = createAuthEndpoint(
    '/invitation',
    { method: 'POST', body: z.object({ token: z.string() }) },
    async (ctx) => {
      const { email } = await requireValid(ctx, ctx.body.token);
      const { name, attributes } = ctx.context.createAuthCookie(COOKIE, { maxAge: 24 * HOUR });
      ctx.setCookie(name, ctx.body.token, attributes);
      return ctx.json({ email });
    },
  );

  // This comes before the address is looked up, so a refusal is the same for one that has an account.
  const handler = createAuthMiddleware(async (ctx) => {
    await requireFor(ctx, (ctx.body as { email: string }).email);
  });

  // Every way of making a user passes here, inside the transaction that makes it.
  const before = async ({ email }: User, ctx: Context | null | undefined): Promise<void> => {
    if (!ctx) throw notInvited();
    const invitation = await requireFor(ctx, email);
    if (!(await spendInvitation(await getCurrentAdapter(ctx.context.adapter), invitation, email)))
      throw refusal('CONFLICT', 'INVITATION_EXPIRED', EXPIRED);
  };

  return {
    id: 'invitation-rules',
    schema: invitationSchema,
    init: () => ({ options: { databaseHooks: { user: { create: { before } } } } }),
    hooks: { before: [{ matcher: ({ path }) => path === '/sign-up/email', handler }] },
    endpoints: { openInvitation },
  };
}

function notInvited(): Error {
  return refusal('FORBIDDEN', 'INVITATION_NEEDED', 'Sign-up is by invitation');
}
