import { randomBytes } from 'node:crypto';
import type { Clock } from '@chalkpost/runtime';
import type { GenericEndpointContext as Context } from 'better-auth';
import { expireCookie } from 'better-auth/cookies';
import { symmetricDecrypt, symmetricEncrypt } from 'better-auth/crypto';

const SECONDS = 10 * 60;

export function randomToken(): string {
  return randomBytes(32).toString('base64url');
}

/**
 * What one browser has begun and must finish within ten minutes, once. The content stays in the
 * database, encrypted, so that any replica can finish it. The cookie only names it.
 */
export class Tickets<Content> {
  constructor(
    private readonly name: string,
    private readonly clock: Clock,
  ) {}

  async issue(ctx: Context, content: Content): Promise<void> {
    const token = randomToken();
    await ctx.context.internalAdapter.createVerificationValue({
      identifier: `${this.name}:${token}`,
      value: await symmetricEncrypt({ key: ctx.context.secretConfig, data: JSON.stringify(content) }),
      expiresAt: new Date(this.clock.now() + SECONDS * 1000),
    });
    const { name, attributes } = ctx.context.createAuthCookie(this.name, { maxAge: SECONDS });
    await ctx.setSignedCookie(name, token, ctx.context.secret, attributes);
  }

  async read(ctx: Context): Promise<Content | undefined> {
    const identifier = await this.identifier(ctx);
    const row = identifier && (await ctx.context.internalAdapter.findVerificationValue(identifier));
    if (!row || row.expiresAt.getTime() <= this.clock.now()) return undefined;
    return JSON.parse(await symmetricDecrypt({ key: ctx.context.secretConfig, data: row.value })) as Content;
  }

  /** True for one caller only. */
  async spend(ctx: Context): Promise<boolean> {
    const identifier = await this.identifier(ctx);
    expireCookie(ctx, ctx.context.createAuthCookie(this.name));
    return Boolean(identifier && (await ctx.context.internalAdapter.consumeVerificationValue(identifier)));
  }

  private async identifier(ctx: Context): Promise<string | undefined> {
    const token = await ctx.getSignedCookie(ctx.context.createAuthCookie(this.name).name, ctx.context.secret);
    return token ? `${this.name}:${token}` : undefined;
  }
}
