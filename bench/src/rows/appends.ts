import { randomUUID } from 'node:crypto';
import { START, systemOrigin } from '@chalkpost/event-store';
import { assignmentStream, type AssignmentEvent } from '@chalkpost/homework';
import { singleInserts } from '../baselines/single-inserts';
import { compareRates, type Figure } from '../figure';
import type { Rig } from '../rig/rig';
import { race, type Job } from '../rig/timing';

const WRITERS = 16;

const written: AssignmentEvent = {
  type: 'AssignmentCreated',
  data: { type: 'text', isReusable: true },
  text: {
    title: 'Fractions',
    instructions: 'Do page 12.',
    description: null,
    checklist: [],
    attachments: [],
  },
};

/** `Streams.execute`, with one event each time. Each writer has a stream to itself, and so never has to read it. */
export async function appends(rig: Rig): Promise<Figure[]> {
  return rig.withParts(await rig.storeSettings('server'), async ({ streams, log }) => {
    const teachers = Array.from({ length: WRITERS }, () => randomUUID());
    const append: Job = (writer) => {
      const teacher = teachers[writer] ?? '';
      const origin = systemOrigin({ teacher, correlationId: randomUUID(), causationId: randomUUID() });
      return streams.execute(assignmentStream, teacher, origin, () => [written]);
    };
    await append(0);
    const insert = await singleInserts(rig, WRITERS, (await log.readAll(START, 10)).at(-1)?.body ?? '');
    const [ours, theirs] = await race([append, insert], WRITERS, rig.amount(40_000));
    return [compareRates(`Appends from ${WRITERS} writers, hashed and encrypted`, ours, theirs, 0.7)];
  });
}
