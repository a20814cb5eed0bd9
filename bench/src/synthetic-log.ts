import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { sealed, SealingKey, type DomainEvent, type Opened } from '@chalkpost/audit';
import { NO_HASH, systemOrigin, type SealedEvent, type StoredEvent } from '@chalkpost/event-store';
import type { Parts } from '@chalkpost/host';
import { toIso } from '@chalkpost/rules';

const CLASS = 30;
const INSTANCES = 50;

/** Fills the log to `count` events with teachers who each send a class 50 homeworks, which all hand in. */
export async function fillLog(parts: Parts, count: number): Promise<void> {
  // The first is the installation's own.
  for (let stored = 1; stored < count;) {
    const events: SealedEvent[] = [];
    for await (const stream of sealedStreams(parts, randomUUID(), INSTANCES)) events.push(...stream);
    await parts.log.load(events.slice(0, count - stored));
    stored += events.length;
  }
}

/** The sealed export of one such teacher, who goes on until there are `count` events. They are not put in the log. */
export async function writeExport(parts: Parts, count: number, path: string): Promise<void> {
  const teacher = randomUUID();
  async function* history(): AsyncIterable<Opened> {
    let left = count;
    for await (const stream of sealedStreams(parts, teacher, Infinity)) {
      const stored = stream.slice(0, left).map((event) => ({ ...event, position: '' }));
      const opened = await parts.codec.open<DomainEvent>(stored);
      yield* opened.map((event, n) => ({ event, stored: stored[n] as StoredEvent }));
      if ((left -= stored.length) === 0) return;
    }
  }
  const about = { teacher, timeZone: 'UTC', occurredAt: toIso(parts.clock.now()) };
  await pipeline(sealed(history(), new SealingKey(parts.secret), about), createWriteStream(path));
}

async function* sealedStreams(
  { codec, clock }: Parts,
  teacher: string,
  instances: number,
): AsyncIterable<SealedEvent[]> {
  const origin = systemOrigin({ teacher, correlationId: randomUUID(), causationId: randomUUID() });
  for (const [stream, events] of streamsOf(teacher, instances))
    yield codec.seal(events, { stream, revision: -1, hash: NO_HASH }, origin, toIso(clock.now()));
}

function* streamsOf(teacher: string, instances: number): Iterable<[string, DomainEvent[]]> {
  const personIds = Array.from({ length: CLASS }, () => randomUUID());
  const account = { fullName: 'Ada Byron', email: `${teacher}@school.example` };
  yield [`account-${teacher}`, [{ type: 'AccountOpened', data: { timeZone: 'UTC' }, text: account }]];
  yield [
    `roster-${teacher}`,
    personIds.map((personId, n) => ({
      type: 'PersonAdded',
      data: { personId },
      personal: {
        fullName: `Student ${n}`,
        email: `${personId}@school.example`,
        notes: null,
        guardianEmail: null,
      },
    })),
  ];
  for (let n = 0; n < instances; n++) yield [`instance-${randomUUID()}`, instanceFor(personIds)];
}

function instanceFor(personIds: string[]): DomainEvent[] {
  const dueDate = '2099-01-01T00:00:00.000Z';
  const timing = {
    dueDate,
    scheduledSendDate: null,
    timeZone: 'UTC',
    remindersEnabled: false,
    reminderFrequencyDays: 3,
  };
  const text = {
    title: 'Fractions',
    instructions: 'Do page 12.',
    description: null,
    checklist: [],
    attachments: [],
  };
  const mailing = { reader: 'student', kind: 'homework', sequence: 0, linkGeneration: 0, asOf: 1 } as const;
  return [
    {
      type: 'InstanceCreated',
      data: { assignmentId: randomUUID(), personId: null, groupIds: [], ...timing },
    },
    { type: 'RecipientsFixed', data: { personIds, dueDate, rosterRevision: CLASS - 1, type: 'text' }, text },
    ...personIds.flatMap((personId): DomainEvent[] => [
      {
        type: 'EmailSent',
        data: { personId, ...mailing, transport: 'smtp' },
        personal: { address: `${personId}@school.example` },
      },
      {
        type: 'WorkSubmitted',
        data: { personId, submittedAt: dueDate, late: false, replyId: null },
        personal: { answer: 'One half and one third make five sixths.', ticked: [], files: [] },
      },
    ]),
  ];
}
