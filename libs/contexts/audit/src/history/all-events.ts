import { accountsContext, type AccountEvent, type DeletionEvent } from '@chalkpost/accounts';
import { billingContext, type UsageEvent } from '@chalkpost/billing';
import { EventCatalog, type InstallationEvent } from '@chalkpost/event-store';
import {
  homeworkContext,
  type AnnotationEvent,
  type AssignmentEvent,
  type FileEvent,
  type InstanceEvent,
  type RemovalEvent,
} from '@chalkpost/homework';
import { withTable } from '@chalkpost/kernel';
import { rosterContext, type RosterEvent } from '@chalkpost/roster';
import { schedulesContext, type HomeworkPlanEvent, type RunEvent } from '@chalkpost/schedules';
import { auditorLinkEvents } from '../auditors/auditor-event-table.rules';
import { auditStream, type AuditorLinkEvent } from '../auditors/auditor-link.rules';

export type DomainEvent =
  | AccountEvent
  | AnnotationEvent
  | AssignmentEvent
  | AuditorLinkEvent
  | DeletionEvent
  | FileEvent
  | InstallationEvent
  | InstanceEvent
  | HomeworkPlanEvent
  | RemovalEvent
  | RosterEvent
  | RunEvent
  | UsageEvent;

export const auditStreams = [withTable(auditStream, auditorLinkEvents)];

/** Audit is the highest context, so it can show and replay the events of all. */
export const allStreams = [
  ...[accountsContext, rosterContext, homeworkContext, schedulesContext, billingContext].flatMap(
    ({ streams }) => streams,
  ),
  ...auditStreams,
];

export const allEvents = new EventCatalog(allStreams);

/** By type. */
export const eventEntries = new Map(allStreams.flatMap(({ events }) => Object.entries(events)));
