import type { CancelReason } from '../instances/instance-events.rules';

/** Ends a sentence that says that something was canceled. */
export const cancelReasonClauses: Record<CancelReason, string> = {
  'by-teacher': '',
  'assignment-deleted': ', since the homework was deleted',
  'group-deleted': ', since the group was deleted',
  'person-deleted': ', since the person was deleted',
  'left-group': ', since they left the group',
  archived: ', since the group or the person was archived',
  'no-recipients': ', since there was nobody to send it to',
};

/** Whether work that was canceled for this reason comes back when its student does. */
export function mayComeBack(reason?: CancelReason): boolean {
  return reason === 'left-group' || reason === 'archived';
}
