import type { Logged } from '@chalkpost/event-store';
import type { DomainEvent } from './all-events';

type Event = Logged<DomainEvent>;

/**
 * An event as the person may receive it: without their classmates, and without marks that they have not been shown.
 * Undefined for a mark sheet, since even the time at which it changed would tell something of the key.
 */
export function forStudent(event: Event, personId: string): Event | undefined {
  if (event.type === 'WorkChecked' || event.type === 'WorkMarked') return undefined;
  if (event.type === 'MarksReleased') {
    const returning = event.data.returning.filter((id) => id === personId);
    return { ...event, data: { personIds: [personId], returning } };
  }
  // A held review may be changed before its release. The one that is released is among the attempts.
  if (event.type === 'WorkReviewed' && event.data.held) {
    const feedback = event.data.redoBy ? (event.personal?.feedback ?? null) : null;
    return { ...event, personal: event.personal && { feedback, score: null } };
  }
  if ((event.type === 'UsageReserved' || event.type === 'UsageCounted') && event.data.terms.personIds)
    return { ...event, data: { ...event.data, terms: { ...event.data.terms, personIds: [personId] } } };
  const { data } = event;
  return 'personIds' in data ? ({ ...event, data: { ...data, personIds: [personId] } } as Event) : event;
}
