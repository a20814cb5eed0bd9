import type { Fault } from '@chalkpost/mail';
import type { Projection, Table } from '@chalkpost/projections';
import type { RosterEvent } from '@chalkpost/roster';
import type { InstanceEvent, MailName } from '../instances/instance-events.rules';

/** `kept` stayed in the local mailbox. `withheld` was not sent, since its reader has unsubscribed or the operator discarded it. */
export const mailOutcomes = ['sent', 'kept', 'delayed', 'failed', 'bounced', 'withheld'] as const;
export type MailOutcome = (typeof mailOutcomes)[number];

interface MailRow extends MailName {
  instanceId: string;
  teacher: string;
  address: string | null;
  outcome: MailOutcome;
  fault: Fault | null;
  detail: string | null;
  position: string;
  at: string;
}

/** One row for each message to a student or a guardian, with the last that is known of it. */
const mails: Table<MailRow> = { name: 'mails', key: ['instanceId', 'personId', 'reader', 'sequence'] };

export const mailProjection: Projection<InstanceEvent | RosterEvent> = {
  statements: [
    `create table mails (
      instance_id uuid, person_id uuid, reader text, sequence integer, teacher uuid, kind text, address text,
      outcome text, fault text, detail text, position text collate "C", at timestamptz,
      primary key (instance_id, person_id, reader, sequence)
    )`,
    `create index on mails (teacher, position)`,
    `create index on mails (person_id)`,
  ],

  project(event, rows) {
    const { streamId: instanceId, teacher, position, occurredAt: at } = event;

    if (event.type === 'PersonErased')
      return rows.updateWhere(mails, event.data, { address: null, detail: null });
    if (event.type === 'EmailBounced') {
      const detail = event.personal?.reply ?? null;
      return rows.update(mails, {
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
      return rows.put(mails, { ...mail, outcome, fault: null, detail: null });
    }
    const { fault } = event.data;
    const outcome =
      event.type === 'EmailDelayed'
        ? 'delayed'
        : fault === 'unsubscribed' || fault === 'discarded'
          ? 'withheld'
          : 'failed';
    rows.put(mails, { ...mail, outcome, fault, detail: event.personal?.reply ?? null });
  },
};

function named({ personId, reader, sequence }: MailName): Omit<MailName, 'kind'> {
  return { personId, reader, sequence };
}
