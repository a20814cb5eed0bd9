import type { Envelope, Logged } from '@chalkpost/event-store';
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

/** Who is reading. Notes on a person are for the teacher alone. */
export type Viewer = 'teacher' | 'auditor';

/** An event as a teacher or an auditor may see it. */
export function readable(event: Logged<DomainEvent>, viewer: Viewer): ReadableEvent {
  const { type, version, occurredAt, id, stream, revision, teacher, actor } = event;
  const { correlationId, causationId, commandId, data, text, personal } = event as ReadableEvent;
  const shown =
    viewer === 'auditor' && hasNotes(personal)
      ? { text, personal: withoutNotes(personal), notesWithheld: true as const }
      : { text, personal };
  return {
    ...{ type, version, occurredAt, id, stream, revision, teacher, actor },
    ...{ correlationId, causationId, commandId, data },
    ...(eventEntries.get(type)?.isWithheld ? { withheld: true } : withoutTokens(shown)),
  };
}
