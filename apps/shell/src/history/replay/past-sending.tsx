import type { ReplayedState } from '@chalkpost/api-client';
import { Badge, ListRow, Muted, RecipientBadges, StatusBadge, useTimes } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { FoldingRow } from './folding-row';
import { Portions } from './portions';

type Sending = ReplayedState['instances'][number];

export function PastSending({ instance }: { instance: Sending }): ReactNode {
  const { title, to, status, dueDate, recipients, expectsWork, assignedCount, submittedCount } = instance;
  const times = useTimes();
  const handedIn = expectsWork && assignedCount > 0 && `${submittedCount} of ${assignedCount} handed in`;
  const detail = [to, `due ${times.dateTime(dueDate)}`, handedIn].filter(Boolean).join(' · ');

  return (
    <FoldingRow title={title} detail={detail} end={<PastStatus status={status} />}>
      {() => (
        <Portions
          label={`Recipients of ${title}`}
          items={recipients}
          empty="Recipients are fixed when the mail leaves"
        >
          {(recipient) => <PastRecipient key={recipient.personId} recipient={recipient} />}
        </Portions>
      )}
    </FoldingRow>
  );
}

function PastRecipient({ recipient }: { recipient: Sending['recipients'][number] }) {
  const { fullName, status, dueDate, submittedAt, onTimeAt, redo } = recipient;
  const times = useTimes();
  return (
    <ListRow
      end={
        <RecipientBadges recipient={recipient}>
          <PastStatus status={status} />
        </RecipientBadges>
      }
    >
      {fullName}
      <Muted>
        {submittedAt && !redo
          ? `Handed in ${times.dateTime(onTimeAt ?? submittedAt)}`
          : `Due ${times.dateTime(dueDate)}`}
      </Muted>
    </ListRow>
  );
}

/** The live badge's "Sending..." would be wrong for a moment long past. */
function PastStatus({ status }: Pick<Sending | Sending['recipients'][number], 'status'>) {
  return status === 'pending' ? <Badge>Not yet sent</Badge> : <StatusBadge status={status} />;
}
