import type { Standing, Transport } from '@chalkpost/domain';
import type { Changes } from '../projection/changes';
import type { ReadModel, Table } from '../projection/read-model';

interface RecipientRow extends Omit<Standing, 'dueAt'> {
  instanceId: string;
  personId: string;
  teacher: string;
  dueDate: string;
  deliveryDetail: string | null;
  transport: Transport | null;
  sentAt: string | null;
  submittedAt: string | null;
  late: boolean;
}

const recipients: Table<RecipientRow> = { name: 'recipients', key: ['instanceId', 'personId'] };

const unmailed = { delivery: 'queued', deliveryDetail: null, transport: null, sentAt: null } as const;

export const recipientModel: ReadModel = {
  statements: [
    `create table recipients (
      instance_id uuid, person_id uuid, teacher uuid, progress text, due_date timestamptz,
      delivery text, delivery_detail text, transport text, sent_at timestamptz,
      submitted_at timestamptz, late boolean,
      primary key (instance_id, person_id)
    )`,
    `create index on recipients (person_id)`,
    `create index on recipients (teacher, progress)`,
  ],

  project(event, rows) {
    const { streamId: instanceId, teacher, occurredAt: at } = event;
    const set = setter(rows, instanceId);
    switch (event.type) {
      case 'RecipientsFixed':
      case 'RecipientsAdded': {
        const owing = {
          progress: 'open',
          dueDate: event.data.dueDate,
          submittedAt: null,
          late: false,
        } as const;
        for (const personId of event.data.personIds) {
          rows.put(recipients, { instanceId, personId, teacher, ...owing, ...unmailed });
        }
        return;
      }
      case 'RecipientsCanceled':
        return set(event.data.personIds, { progress: 'canceled' });
      case 'RecipientsRestored':
        return set(event.data.personIds, { progress: 'open' });
      case 'InstanceCanceled':
        return rows.updateWhere(recipients, { instanceId, progress: 'open' }, { progress: 'canceled' });
      case 'ResendRequested':
        return set(event.data.personIds, unmailed);
      case 'EmailSent':
        if (event.data.kind !== 'homework') return;
        return set([event.data.personId], { delivery: 'sent', transport: event.data.transport, sentAt: at });
      case 'EmailFailed':
        if (event.data.kind !== 'homework') return;
        return set([event.data.personId], {
          delivery: 'failed',
          deliveryDetail: event.personal?.reply ?? null,
        });
      case 'MailNeverLeft': {
        const deliveryDetail = 'It only reached the local mailbox, before a mail server was set up';
        return set(event.data.personIds, { ...unmailed, delivery: 'failed', deliveryDetail });
      }
      case 'WorkSubmitted':
        return set([event.data.personId], { progress: 'submitted', submittedAt: at, late: event.data.late });
    }
  },
};

function setter(
  rows: Changes,
  instanceId: string,
): (personIds: string[], fields: Partial<RecipientRow>) => void {
  return (personIds, fields) => {
    for (const personId of personIds) rows.update(recipients, { instanceId, personId, ...fields });
  };
}
