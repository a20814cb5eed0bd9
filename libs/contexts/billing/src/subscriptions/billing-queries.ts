import type { BillingState } from '@chalkpost/accounts';
import type { Sql } from '@chalkpost/database';
import { findRows, inScope, notNull, refs } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { StoreUnavailable } from '@chalkpost/runtime';
import { billingReads } from '../read-schema';

/** Every signed-in teacher has one, so if it is missing, the read tables are only behind. */
export async function getBillingState(db: Sql, access: Access): Promise<BillingState> {
  const query = billingReads
    .selectFrom('reads.billingStates as b')
    .select(['trialEndsAt', 'customerId', 'subscription'])
    .where((eb) => inScope(access, refs(eb).b));
  const [billing] = await findRows(db, query);
  if (!billing) throw new StoreUnavailable('The projector', undefined);
  return billing;
}

export type Customer = BillingState & { teacher: string; customerId: string };

/** Of all teachers, for the check against Stripe. */
export async function listCustomers(db: Sql): Promise<Customer[]> {
  const query = billingReads
    .selectFrom('reads.billingStates as b')
    .select((eb) => [
      'teacher',
      'trialEndsAt',
      notNull(refs(eb).b.customerId).as('customerId'),
      'subscription',
    ])
    .where('customerId', 'is not', null);
  return findRows(db, query);
}
