import type { CancelReason } from '../instances/instance-events.rules';

/** Ends a sentence that says that something was canceled. */
export const cancelReasonClauses: Record<CancelReason, string> = {
  'by-teacher': '',
  'assignment-deleted': ', since the homework was deleted',
  'group-deleted': ', since the group was deleted',
  'person-deleted': ', since the person was deleted',
  'left-group': ', since they left the group',
  'no-recipients': ', since there was nobody to send it to',
};
