import { randomUUID } from 'node:crypto';
import { NO_HASH, resumedOrigin, type Envelope, type SealedEvent, type Tip } from '@chalkpost/event-store';
import type { Parts } from '@chalkpost/host';
import { toIso, type Fact } from '@chalkpost/rules';
import type { Visitor } from '@chalkpost/testing';

export type Original = Fact & Envelope & { withheld?: true };

const ID = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/g;
const TIME = /\d{4}-\d\d-\d\dT[\d:.]{12}Z/g;

/** What the product itself recorded, from the teacher's export. */
export async function historyOf(teacher: Visitor): Promise<Original[]> {
  const lines = (await teacher.call('GET', '/history/export')).text.trim().split('\n');
  const events = lines.slice(0, -1).map((line) => ({ ...(JSON.parse(line) as Original), stored: undefined }));
  return events.filter(({ withheld }) => !withheld);
}

/** The same events, moved in time. An id that `ids` lacks gets a new one, which is added to it. */
export function copyOf(events: Original[], ids: Map<string, string>, shift = 0): Original[] {
  const renamed = (id: string): string => {
    const name = ids.get(id) ?? randomUUID();
    ids.set(id, name);
    return name;
  };
  const json = JSON.stringify(events).replace(ID, renamed);
  return JSON.parse(json.replace(TIME, (time) => toIso(Date.parse(time) + shift))) as Original[];
}

/** Encrypts, chains and stores events. A stream that `tips` lacks must be new, and is added to it. */
export async function store(
  { codec, keys, log }: Parts,
  events: Original[],
  tips = new Map<string, Tip>(),
): Promise<void> {
  const sealed: SealedEvent[] = [];
  const people = events.flatMap(({ data, personal }) =>
    personal ? (data as { personId: string }).personId : [],
  );
  if (events[0]) await keys.ensure(events[0].teacher, people);
  for (const event of events) {
    const { type, data, text, personal, stream, occurredAt } = event;
    const tip = tips.get(stream) ?? { stream, revision: -1, hash: NO_HASH };
    for (const next of await codec.seal(
      [{ type, data, text, personal }],
      tip,
      resumedOrigin(event),
      occurredAt,
    )) {
      tips.set(stream, next);
      sealed.push(next);
    }
  }
  await log.load(sealed);
}
