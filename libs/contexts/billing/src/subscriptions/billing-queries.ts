import type { BillingState } from '@chalkpost/accounts';
import type { Sql } from '@chalkpost/database';
import type { Access } from '@chalkpost/rules';
import { StoreUnavailable } from '@chalkpost/runtime';
import { sql } from 'kysely';

/** Every signed-in teacher has one, so if it is missing, the read tables are only behind. */
export async function getBillingState(db: Sql, access: Access): Promise<BillingState> {
  const select = sql<BillingState>`select trial_ends_at, customer_id, subscription from reads.billing_states where teacher = ${access.workspace}`;
  const [billing] = (await select.execute(db)).rows;
  if (!billing) throw new StoreUnavailable('The projector', undefined);
  return billing;
}

export type Customer = BillingState & { teacher: string; customerId: string };

/** Of all teachers, for the check against Stripe. */
export async function listCustomers(db: Sql): Promise<Customer[]> {
  return (await sql<Customer>`select * from reads.billing_states where customer_id is not null`.execute(db))
    .rows;
}
