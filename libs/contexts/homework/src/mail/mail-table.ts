import type { Fault } from '@chalkpost/mail';
import { column, defineTable, type Projection } from '@chalkpost/projections';
import type { Reader, RosterEvent } from '@chalkpost/roster';
import type { InstanceEvent, MailKind, MailName } from '../instances/instance-events.rules';

/** `kept` stayed in the local mailbox. `withheld` was not sent, since its reader has unsubscribed or the operator discarded it. */
export const mailOutcomes = ['sent', 'kept', 'delayed', 'failed', 'bounced', 'withheld'] as const;
export type MailOutcome = (typeof mailOutcomes)[number];

/** One row for each message to a student or a guardian, with the last that is known of it. */
export const mailTable = defineTable(
  'mails',
  {
    instanceId: column.uuid,
    personId: column.uuid,
    reader: column.text.of<Reader>(),
    sequence: column.integer,
    teacher: column.uuid,
    kind: column.text.of<MailKind>(),
    address: column.text.orNull(),
    outcome: column.text.of<MailOutcome>(),
    fault: column.text.of<Fault>().orNull(),
    detail: column.text.orNull(),
    position: column.sortableText,
    at: column.time,
  },
  { key: ['instanceId', 'personId', 'reader', 'sequence'] },
);

export const mailProjection: Projection<InstanceEvent | RosterEvent> = {
  statements: [
    mailTable.create,
    `create index on mails (teacher, position)`,
    `create index on mails (person_id)`,
  ],

  project(event, rows) {
    const { streamId: instanceId, teacher, position, occurredAt: at } = event;

    if (event.type === 'PersonErased')
      return rows.updateWhere(mailTable, event.data, { address: null, detail: null });
    if (event.type === 'EmailBounced') {
      const detail = event.personal?.reply ?? null;
      return rows.update(mailTable, {
        instanceId,
        ...named(event.data),
        outcome: 'bounced',
        fault: event.data.fault ?? 'recipient',
        detail,
      });
    }
    if (event.type !== 'EmailSent' && event.type !== 'EmailFailed' && event.type !== 'EmailDelayed') return;
    const address = event.personal?.address ?? null;
    const mail = { instanceId, ...named(event.data), kind: event.data.kind, teacher, address, position, at };
    if (event.type === 'EmailSent') {
      const outcome = event.data.transport === 'smtp' ? 'sent' : 'kept';
      return rows.put(mailTable, { ...mail, outcome, fault: null, detail: null });
    }
    const { fault } = event.data;
    const outcome =
      event.type === 'EmailDelayed'
        ? 'delayed'
        : fault === 'unsubscribed' || fault === 'discarded'
          ? 'withheld'
          : 'failed';
    rows.put(mailTable, { ...mail, outcome, fault, detail: event.personal?.reply ?? null });
  },
};

function named({ personId, reader, sequence }: MailName): Omit<MailName, 'kind'> {
  return { personId, reader, sequence };
}
