import { createHash } from 'node:crypto';
import type { Sql } from '@chalkpost/database';
import { DAY } from '@chalkpost/rules';
import type { DBTransactionAdapter } from 'better-auth';
import { sql } from 'kysely';
import { randomToken } from '../tickets';

export const INVITATION_DAYS = 7;

export interface Invitation {
  id: string;
  /** Null for the first link, until it is used. */
  email: string | null;
  used: boolean;
  expiresAt: Date;
}

/** A sign-up's transaction is better-auth's, and only its adapter can take part in that. */
type Adapter = Pick<DBTransactionAdapter, 'findOne' | 'updateMany'>;

const model = 'authInvitations';

export const invitationSchema = {
  [model]: {
    fields: { email: { type: 'string' }, used: { type: 'boolean' }, expiresAt: { type: 'date' } },
  },
} as const;

/** Returns the link. It replaces any earlier one for that address. With no address, it is the first link. */
export async function invite(db: Sql, publicUrl: string, email: string | null, now: number): Promise<string> {
  const token = randomToken();
  await sql`
    with ended as (delete from auth_invitations where email = ${email} or expires_at <= ${new Date(now)})
    insert into auth_invitations values (${hashOf(token)}, ${email}, false, ${new Date(now + INVITATION_DAYS * DAY)})
  `.execute(db);
  return `${publicUrl}/auth?tab=signup&invitation=${token}`;
}

export async function hasAnyAccount(db: Sql): Promise<boolean> {
  const { rows } = await sql`select 1 from auth_users where email_verified limit 1`.execute(db);
  return rows.length > 0;
}

/** Undefined unless it can still be signed up with. One that is used lets only that sign-up be corrected, until it is confirmed. */
export async function findInvitation(
  adapter: Adapter,
  token: string,
  now: number,
): Promise<Invitation | undefined> {
  const found = await adapter.findOne<Invitation>({ model, where: [{ field: 'id', value: hashOf(token) }] });
  if (!found || found.expiresAt.getTime() <= now) return undefined;
  const hasUser = async (emailVerified: boolean, email: string | null): Promise<boolean> => {
    const where = [
      { field: 'emailVerified', value: emailVerified },
      ...(email ? [{ field: 'email', value: email }] : []),
    ];
    return (await adapter.findOne({ model: 'user', where, select: ['id'] })) !== null;
  };
  if (found.used) return (await hasUser(false, found.email)) ? found : undefined;
  // Each start prints a first link of its own, and logs are kept. So all of them end with the first account.
  return found.email === null && (await hasUser(true, null)) ? undefined : found;
}

/** True for one caller only. */
export async function spendInvitation(adapter: Adapter, { id }: Invitation, email: string): Promise<boolean> {
  const where = [
    { field: 'id', value: id },
    { field: 'used', value: false },
  ];
  return (await adapter.updateMany({ model, where, update: { used: true, email } })) === 1;
}

function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}
