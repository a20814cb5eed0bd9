import type { MailOAuthSettings, Secret } from '@chalkpost/config';
import { hasTable, notify, type Database, type Migration, type Sql } from '@chalkpost/database';
import { decrypt, encrypt } from '@chalkpost/event-store';
import { isWaiting, waitUntil, type Clock } from '@chalkpost/runtime';
import { sql } from 'kysely';
import { refreshTokenGrant, type TokenEndpointResponse } from 'openid-client';
import { discover } from './discovery';
import { ProviderRefusal, rethrow } from './failures';

export const oauthMigrations: Migration[] = [
  {
    name: 'mail-grant',
    statements: [`create table mail_grant (only_row boolean primary key default true, tokens text not null)`],
  },
];

export function canHoldGrant(db: Sql): Promise<boolean> {
  return hasTable(db, 'mail_grant');
}

/** Notified when a mailbox has been connected. */
export const MAIL_CONNECTED = 'mail_connected';

export interface Tokens {
  accessToken: string;
  refreshToken: string;
  /** When the access token is to be replaced, a little before it expires. */
  refreshAt: number;
}

/** Returns an access token, other than the one that a mail server has just refused. */
export type AccessTokens = (refused?: string) => Promise<string>;

const problems = {
  'not-connected': 'The mailbox is not connected. Run "chalkpost connect-mail".',
  revoked: 'Chalkpost’s access to the mailbox was revoked, or has expired. Run "chalkpost connect-mail".',
  client:
    'The provider refuses Chalkpost’s OAuth client. Check MAIL_OAUTH_CLIENT_ID and MAIL_OAUTH_CLIENT_SECRET, which may have expired.',
};

/** No token can be had until the operator acts. */
export class NoGrant extends Error {
  constructor(readonly reason: keyof typeof problems) {
    super(problems[reason]);
  }
}

const LONGEST_USE = 60 * 60_000;
const LOCK_RETRY = 100;

export function tokensIn(
  { access_token, refresh_token, expires_in = 3600 }: TokenEndpointResponse,
  now: number,
  refreshToken = refresh_token,
): Tokens {
  if (!refreshToken)
    throw new Error('The provider gave no refresh token. MAIL_OAUTH_SCOPE must ask for offline access.');
  return {
    accessToken: access_token,
    refreshToken,
    refreshAt: now + Math.min(expires_in * 900, LONGEST_USE),
  };
}

/**
 * The mailbox owner's OAuth grant, which all processes share. A provider may invalidate a refresh token at
 * its first use, and revoke the whole grant at a second. So one process at a time refreshes, and the others
 * use what it stored.
 */
export class MailGrant {
  constructor(
    private readonly database: Database,
    private readonly secret: Secret,
    private readonly clock: Clock,
    private readonly settings: MailOAuthSettings,
  ) {}

  readonly accessToken: AccessTokens = async (refused) => {
    const isGood = ({ accessToken, refreshAt }: Tokens): boolean =>
      accessToken !== refused && isWaiting(this.clock, refreshAt, LONGEST_USE);
    const seen = await this.read();
    if (isGood(seen)) return seen.accessToken;
    return this.exclusively(async () => {
      const latest = await this.read();
      return (isGood(latest) ? latest : await this.refresh(latest)).accessToken;
    });
  };

  async connect(tokens: Tokens): Promise<void> {
    await this.exclusively(() => this.write(tokens));
    await notify(this.database.sql, MAIL_CONNECTED);
  }

  private async refresh({ refreshToken }: Tokens): Promise<Tokens> {
    const answer = await refreshTokenGrant(await discover(this.settings), refreshToken)
      .catch(rethrow)
      .catch((error: unknown) => {
        throw noGrantIn(error) ?? error;
      });
    const tokens = tokensIn(answer, this.clock.now(), answer.refresh_token ?? refreshToken);
    await this.write(tokens);
    return tokens;
  }

  private async read(): Promise<Tokens> {
    const { rows } = await sql<{ tokens: string }>`select tokens from mail_grant`.execute(this.database.sql);
    const [row] = rows;
    const stored = row && (JSON.parse(decrypt(this.key, row.tokens, 'mail_grant').toString()) as Stored);
    // Tokens never go to another provider than the one that gave them.
    if (stored?.givenTo !== this.client) throw new NoGrant('not-connected');
    return stored;
  }

  private async write(tokens: Tokens): Promise<void> {
    const stored: Stored = { ...tokens, givenTo: this.client };
    const sealed = encrypt(this.key, Buffer.from(JSON.stringify(stored)), 'mail_grant');
    await sql`insert into mail_grant (tokens) values (${sealed})
      on conflict (only_row) do update set tokens = excluded.tokens`.execute(this.database.sql);
  }

  private async exclusively<Result>(work: () => Promise<Result>): Promise<Result> {
    for (;;) {
      const lock = await this.database.tryLock('chalkpost mail grant');
      if (lock) return work().finally(() => lock.release());
      await waitUntil(this.clock, this.clock.now() + LOCK_RETRY);
    }
  }

  private get key(): Buffer {
    return this.secret.keyFor('mail-grant');
  }

  private get client(): string {
    return `${this.settings.issuer} ${this.settings.clientId} ${this.settings.user.toLowerCase()}`;
  }
}

type Stored = Tokens & { givenTo: string };

function noGrantIn(error: unknown): NoGrant | undefined {
  if (!(error instanceof ProviderRefusal)) return undefined;
  if (/^(invalid_grant|(interaction|consent|login)_required)$/.test(error.code))
    return new NoGrant('revoked');
  return /_client$/.test(error.code) ? new NoGrant('client') : undefined;
}

/**
 * A token can be invalidated before it expires, so a refused one is replaced once. That also detects a
 * revoked grant.
 */
export async function withAccessToken<Result>(
  tokens: AccessTokens,
  isRefusal: (error: unknown) => boolean,
  work: (accessToken: string) => Promise<Result>,
): Promise<Result> {
  const first = await tokens();
  try {
    return await work(first);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return work(await tokens(first));
  }
}
