import type { DomainEvent } from '@chalkpost/domain';
import type { Envelope, Logged } from '@chalkpost/event-store';
import { withoutTokens } from './without-tokens';

export interface ReadableEvent extends Omit<Envelope, 'requestDigest'> {
  data: object;
  text?: object;
  personal?: object | null;
  withheld?: true;
}

/** A draft is the student's own until it is handed in, and a push subscription holds a browser's keys. */
const withheld: string[] = ['DraftSaved', 'PushSubscribed'] satisfies DomainEvent['type'][];

/** An event as a teacher or an auditor may see it. */
export function readable(event: Logged<DomainEvent>): ReadableEvent {
  const { type, version, occurredAt, id, stream, revision, teacher, actor } = event;
  const { correlationId, causationId, commandId, data, text, personal } = event as ReadableEvent;
  return {
    ...{ type, version, occurredAt, id, stream, revision, teacher, actor },
    ...{ correlationId, causationId, commandId, data },
    ...(withheld.includes(type) ? { withheld: true } : withoutTokens({ text, personal })),
  };
}
