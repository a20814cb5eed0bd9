import type { AccountEvent } from './account/account-events';
import type { AssignmentEvent } from './assignment/assignment';
import type { AuditorLinkEvent } from './audit/auditor-link';
import type { UsageEvent } from './billing/usage';
import type { DeletionEvent } from './deletion/deletion';
import type { FileEvent } from './file/file';
import type { RemovalEvent } from './file/removal';
import type { InstallationEvent } from './installation/installation';
import type { InstanceEvent } from './instance/instance-events';
import type { PlanEvent } from './plan/plan';
import type { RosterEvent } from './roster/roster-events';
import type { RunEvent } from './run/run-events';

export type DomainEvent =
  | AccountEvent
  | AssignmentEvent
  | AuditorLinkEvent
  | DeletionEvent
  | FileEvent
  | InstallationEvent
  | InstanceEvent
  | PlanEvent
  | RemovalEvent
  | RosterEvent
  | RunEvent
  | UsageEvent;

export * from './account/account';
export * from './account/account-events';
export * from './account/branding';
export * from './account/bundles';
export * from './account/calendar-feed';
export * from './account/personalization';
export { defaultPreferences, updatePreferences } from './account/preferences';
export * from './account/push-subscriptions';
export * from './account/saved-comments';
export * from './account/templates';
export * from './account/weekly-report';
export * from './assignment/assignment';
export { itemsOf, showTicks, type ItemIds, type Listed, type ShownTicks } from './assignment/checklist';
export * from './audit/auditor-link';
export * from './billing/billing-events';
export * from './billing/plan-limits';
export * from './billing/price-plans';
export * from './billing/billing-state';
export * from './billing/usage';
export * from './deletion/deletion';
export * from './file/file';
export * from './file/original';
export * from './file/quota';
export * from './file/removal';
export * from './installation/installation';
export * from './instance/advance';
export * from './instance/allowed-actions';
export { assign, reschedule, type Sending } from './instance/assign';
export * from './instance/attempts';
export { audienceOf, readAudience } from './instance/audience';
export { nextReplyIs } from './instance/budget';
export * from './instance/cancel';
export * from './instance/correct';
export * from './instance/corrections';
export * from './instance/counts';
export { extend, extendAll, type Extension } from './instance/extend';
export * from './instance/hand-in';
export { cancelHeld, holdToAnnounce, isHeldUnsent, sendHeld } from './instance/hold';
export * from './instance/instance';
export * from './instance/instance-events';
export * from './instance/fell-due';
export * from './instance/mail';
export { inFolderOf, mergedRecipientId } from './instance/merge-recipients';
export * from './instance/mail-outcomes';
export * from './instance/recipient';
export * from './instance/remind';
export { nextReminder, type ReminderTerms } from './instance/reminder-schedule';
export * from './instance/replies';
export * from './instance/review';
export * from './instance/status';
export * from './plan/plan';
export * from './refusals';
export { addressOf } from './roster/addresses';
export * from './roster/doubles';
export * from './roster/erasure';
export * from './roster/groups';
export * from './roster/import-parts';
export { differences, withPeopleChanged, type FieldChange } from './roster/import-details';
export {
  changeKinds,
  importedFields,
  importModes,
  withKnownNames,
  type ImportedField,
  type ImportMode,
  type ListedPerson,
  type PeopleList,
  type UnreadPerson,
} from './roster/import-list';
export { matchPeople, type Matching } from './roster/import-matching';
export { planImport, type ImportPlan } from './roster/import-plan';
export * from './roster/links';
export { addMember, moveMembers, removeMember } from './roster/memberships';
export * from './roster/merges';
export * from './roster/merging';
export * from './roster/moving';
export { likenesses, type Likeness } from './roster/near-matches';
export * from './roster/people';
export { withoutLapsedReservations } from './roster/reservations';
export * from './roster/roster';
export type * from './roster/roster-events';
export * from './roster/shared-addresses';
export * from './run/allowed-actions';
export * from './run/decide-step';
export * from './run/run';
export * from './run/run-events';
export * from './run/start-run';
export * from './run/steer-run';
export * from './run/step-fell-due';
export * from './run/turns';
export type * from './stream';
export * from './text';
export * from './time';
export * from './zone-change';
