import { toIso } from './time';

export const time = (iso) => Date.parse(iso);

/** Marks when an event in a story happened. The others happen when the one before did. */
export const at = (when, event) => ({ ...event, occurredAt: toIso(time(when)) });

export function given(kind, ...events) {
  let occurredAt = '2027-03-01T10:00:00.000Z';
  return events.flat().reduce((state, event, revision) => {
    occurredAt = event.occurredAt ?? occurredAt;
    return kind.evolve(state, { ...event, revision, occurredAt });
  }, kind.initial);
}
