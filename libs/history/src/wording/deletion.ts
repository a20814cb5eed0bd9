import type { DeletionEvent } from '@chalkpost/domain';
import type { Wordings } from './phrases';

/** No screen shows these, since an account's history goes with it. */
export const deletionWordings: Wordings<DeletionEvent> = {
  AccountDeletionRequested: {
    label: 'Deletion requested',
    words: () => 'The deletion of the account was requested',
  },
  AccountErased: { label: 'Account erased', words: () => 'The keys of the account were erased' },
  AccountDeleted: { label: 'Account deleted', words: () => 'The account was deleted' },
};
