import type { EventTable } from '@chalkpost/kernel/rules';
import type { DeletionEvent } from './deletion.rules';

/** Finishes an erasure that a crash has interrupted. */
type DeletionJobName = 'erase';

/** No screen shows these, since an account's history goes with it. */
export const deletionEvents = {
  AccountDeletionRequested: {
    upcasters: [],
    jobs: [],
    changesPrimaryTables: true,
    label: 'Deletion requested',
    kind: 'act',
    history: (_, say) => `${say.who} asked for the account to be deleted`,
    activity: null,
  },
  AccountErased: {
    upcasters: [],
    jobs: ['erase'],
    erasesAccount: true,
    label: 'Account erased',
    kind: 'other-step',
    history: () => 'The keys of the account were erased',
    activity: null,
  },
  AccountDeleted: {
    upcasters: [],
    jobs: [],
    label: 'Account deleted',
    kind: 'other-step',
    history: () => 'The account was deleted',
    activity: null,
  },
} satisfies EventTable<DeletionEvent, DeletionJobName>;
