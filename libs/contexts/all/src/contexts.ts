import { accountsContext } from '@chalkpost/accounts';
import { auditContext } from '@chalkpost/audit';
import { billingContext } from '@chalkpost/billing';
import { homeworkContext } from '@chalkpost/homework';
import { Contexts } from '@chalkpost/host';
import { rosterContext } from '@chalkpost/roster';
import { schedulesContext } from '@chalkpost/schedules';

/** The whole product, from the lowest context to the highest. Each imports only those before it. */
export const contexts = new Contexts([
  accountsContext,
  rosterContext,
  homeworkContext,
  schedulesContext,
  billingContext,
  auditContext,
]);
