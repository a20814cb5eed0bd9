import { randomUUID } from 'node:crypto';
import { toIso, type DomainEvent } from '@chalkpost/domain';
import { NO_HASH, systemOrigin, type SealedEvent, type Tip } from '@chalkpost/event-store';
import type { Parts } from '@chalkpost/platform';

const CLASS = 30;
const SENDINGS = 50;

/** Fills the log to `count` events with teachers who each send a class 50 homeworks, which all hand in. */
export async function fillLog({ codec, log, clock }: Parts, count: number): Promise<void> {
  // The first is the installation's own.
  for (let stored = 1; stored < count;) {
    const teacher = randomUUID();
    const origin = systemOrigin({ teacher, correlationId: randomUUID(), causationId: randomUUID() });
    const sealed: SealedEvent[] = [];
    for (const [stream, events] of streamsOf(teacher)) {
      const tip: Tip = { stream, revision: -1, hash: NO_HASH };
      sealed.push(...(await codec.seal(events, tip, origin, toIso(clock.now()))));
    }
    await log.load(sealed.slice(0, count - stored));
    stored += sealed.length;
  }
}

function* streamsOf(teacher: string): Iterable<[string, DomainEvent[]]> {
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
  for (let n = 0; n < SENDINGS; n++) yield [`instance-${randomUUID()}`, sendingTo(personIds)];
}

function sendingTo(personIds: string[]): DomainEvent[] {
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
