import type { DomainEvent, Fact } from '@chalkpost/domain';

/** Turns one version of an event into the next. It must be pure, and must expect `personal` to be null. */
export type Upcaster = (older: Fact) => Fact;

export type Upcasters = Record<string, Upcaster[] | undefined>;

/**
 * For each type, the steps from version 1 onward. Stored events never change: to change a shape,
 * add a step here and a sample of the new shape to `fixtures/`.
 */
export const upcasters: Record<DomainEvent['type'], Upcaster[]> = {
  InstallationCreated: [],
  AccountOpened: [],
  AddressChanged: [],
  ProfileUpdated: [],
  TemplateSaved: [],
  BrandingSaved: [],
  CommentSaved: [],
  CommentDeleted: [],
  CalendarFeedOpened: [],
  CalendarFeedClosed: [],
  PreferencesUpdated: [],
  PushSubscribed: [],
  PushUnsubscribed: [],
  HandInsBundled: [],
  HandInsAnnounced: [],
  WeekReported: [],
  AccountDeletionRequested: [],
  AccountErased: [],
  AccountDeleted: [],
  TrialStarted: [],
  CustomerCreated: [],
  SubscriptionChanged: [],
  UsageReserved: [],
  UsageCounted: [],
  UsageReleased: [],
  PersonAdded: [],
  PersonUpdated: [],
  PersonDeleted: [],
  ErasureRequested: [],
  PersonErased: [],
  PeopleImported: [],
  LinksReplaced: [],
  Unsubscribed: [],
  Resubscribed: [],
  GroupCreated: [],
  GroupUpdated: [],
  GroupDeleted: [],
  MemberJoined: [],
  MemberLeft: [],
  AssignmentCreated: [],
  AssignmentEdited: [],
  AssignmentDeleted: [],
  AuditorLinkGranted: [],
  AuditorLinkRevoked: [],
  AuditorLinkUsed: [],
  FileUploaded: [],
  FilesRemoved: [],
  PlanSaved: [],
  PlanDeleted: [],
  PlanAssigned: [],
  RepeatStarted: [],
  StepsMoved: [],
  StepsSkipped: [],
  HeldStepReleased: [],
  StepUnblocked: [],
  StepWaived: [],
  RunZoneChanged: [],
  HomeworkHeld: [],
  HoldAnnounced: [],
  StepSent: [],
  SkipsAnnounced: [],
  RunPaused: [],
  RunResumed: [],
  RunCanceled: [],
  InstanceCreated: [],
  InstanceRescheduled: [],
  InstanceExtended: [],
  InstanceCorrected: [],
  DueDateCorrected: [],
  RecipientsFixed: [],
  RecipientsAdded: [],
  RecipientsCanceled: [],
  RecipientsMerged: [],
  RecipientsRestored: [],
  RecipientsExtended: [],
  RecipientsTickedOff: [],
  InstanceCanceled: [],
  ResendRequested: [],
  RedeliveryRequested: [],
  RemindersRequested: [],
  EmailSent: [],
  EmailDelayed: [],
  EmailFailed: [],
  EmailBounced: [],
  MailNeverLeft: [],
  DraftSaved: [],
  WorkSubmitted: [],
  HandInDismissed: [],
  WorkReviewed: [],
  WorkReopened: [],
  ReplyReceived: [],
  ReplyForwarded: [],
};

export function currentVersion(steps: Upcasters, type: string): number {
  return (steps[type]?.length ?? 0) + 1;
}

export function upcast(steps: Upcasters, fact: Fact, version: number): Fact {
  const known = steps[fact.type];
  if (!known || version > known.length + 1) {
    throw new Error(`${fact.type} version ${version} was written by a newer Chalkpost. Upgrade this one.`);
  }
  return known.slice(version - 1).reduce((older, step) => step(older), fact);
}
