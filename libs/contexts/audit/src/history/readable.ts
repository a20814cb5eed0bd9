import type { Envelope, Logged } from '@chalkpost/event-store';
import type { Role } from '@chalkpost/rules';
import { eventEntries, type DomainEvent } from './all-events';
import { hasNotes, withoutNotes } from './without-notes';
import { withoutTokens } from './without-tokens';

export interface ReadableEvent extends Omit<Envelope, 'requestDigest'> {
  data: object;
  text?: object;
  personal?: object | null;
  withheld?: true;
  notesWithheld?: true;
}

/** An event as a teacher or an auditor may see it. An auditor does not see the notes on a person. */
export function readable(event: Logged<DomainEvent>, role: Role): ReadableEvent {
  const { type, version, occurredAt, id, stream, revision, teacher, actor } = event;
  const { correlationId, causationId, commandId, data, text, personal } = event as ReadableEvent;
  const shown =
    role === 'auditor' && hasNotes(personal)
      ? { text, personal: withoutNotes(personal), notesWithheld: true as const }
      : { text, personal };
  return {
    ...{ type, version, occurredAt, id, stream, revision, teacher, actor },
    ...{ correlationId, causationId, commandId, data },
    ...(eventEntries.get(type)?.isWithheld ? { withheld: true } : withoutTokens(shown)),
  };
}
