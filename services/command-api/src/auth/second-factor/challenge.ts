import { createHash } from 'node:crypto';
import type { Clock } from '@chalkpost/runtime';
import { getCurrentAdapter, type AuthContext, type GenericEndpointContext as Context } from 'better-auth';
import { setSessionCookie } from 'better-auth/cookies';
import { refusal } from '../refusals';
import { Tickets } from '../tickets';
import { newTextCode } from './codes';

export interface Challenge {
  teacher: string;
  /** The same however often it is sent, so that a slow message still works and more messages help no guess. */
  textCode: string;
  /** A digest of the password and the linked identities when the first step was passed. */
  waysIn: string;
  /** Set if the sign-in had `rememberMe: false`. */
  forThisVisitOnly: boolean;
}

/** A sign-in that has passed its first step. No session exists until it has passed the second. */
export class Challenges {
  private readonly tickets: Tickets<Challenge>;
  /** By request: whose code it has proved. */
  private readonly passed = new WeakMap<object, string>();

  constructor(clock: Clock) {
    this.tickets = new Tickets('second_step', clock);
  }

  /**
   * Runs before any session is stored, whichever route or plugin asks for it. That can be inside
   * better-auth's transaction, so it reads through better-auth's adapter.
   */
  async guard(auth: AuthContext, teacher: string, ctx: Context | null | undefined): Promise<void> {
    if (ctx && this.passed.get(ctx.context) === teacher) return;
    const adapter = await getCurrentAdapter(auth.adapter);
    const where = [{ field: 'userId', value: teacher }];
    if (!(await adapter.findOne({ model: 'authFactors', where, select: ['userId'] }))) return;
    if (ctx) {
      await this.tickets.issue(ctx, {
        teacher,
        textCode: newTextCode(),
        waysIn: await credentialsDigest(ctx, teacher),
        forThisVisitOnly: (ctx.body as { rememberMe?: unknown } | undefined)?.rememberMe === false,
      });
    }
    throw refusal('FORBIDDEN', 'SECOND_FACTOR_REQUIRED', 'Enter a code to finish signing in.');
  }

  async current(ctx: Context): Promise<Challenge> {
    const challenge = await this.tickets.read(ctx);
    if (!challenge || challenge.waysIn !== (await credentialsDigest(ctx, challenge.teacher))) throw expired();
    return challenge;
  }

  async pass(ctx: Context, { teacher, forThisVisitOnly }: Challenge): Promise<void> {
    const user = await ctx.context.internalAdapter.findUserById(teacher);
    if (!user || !(await this.tickets.spend(ctx))) throw expired();
    this.passed.set(ctx.context, teacher);
    const session = await ctx.context.internalAdapter.createSession(teacher, forThisVisitOnly);
    if (!session) throw expired();
    await setSessionCookie(ctx, { session, user }, forThisVisitOnly);
  }
}

/** Changes with the password and the linked identities, so that a first step ends with what it was passed by. */
async function credentialsDigest(ctx: Context, teacher: string): Promise<string> {
  const accounts = await ctx.context.internalAdapter.findAccounts(teacher);
  const each = accounts.map(({ id, password }) => `${id} ${password ?? ''}`);
  return createHash('sha256').update(each.sort().join()).digest('hex');
}

function expired(): Error {
  return refusal('BAD_REQUEST', 'SIGN_IN_EXPIRED', 'This sign-in has expired. Please start again.');
}
