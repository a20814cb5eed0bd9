import type { Context } from '@chalkpost/host';
import { activityProjection } from './activity/activity-table';
import { auditorLinkProjection } from './auditors/auditor-link-table';
import { Erasure } from './erasure/erasure';
import { FinishErasure } from './erasure/erasure.follow-up';
import { HalfErased } from './erasure/half-erased';
import { optOutPolicy } from './erasure/opt-outs';
import { auditStreams } from './history/all-events';
import { historyProjection } from './history/history-tables';

/** Activity, History, replay, exports and erasure. */
export const auditContext = {
  streams: auditStreams,
  projections: [activityProjection, auditorLinkProjection, historyProjection],
  providers: [Erasure],
  optOuts: optOutPolicy,
  notifier: { followUps: { erase: FinishErasure }, startUp: [HalfErased] },
} satisfies Context;
