import type { ReplayedState } from '@chalkpost/api-client';
import { counted, recipientLabels, statusLabels, type Label, type WorkStatus } from '@chalkpost/contract';
import { Badges, ListRow, Muted, useTimes } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { FoldingRow } from './folding-row';
import { IncrementalList } from './incremental-list';

type ReplayedInstance = ReplayedState['instances'][number];

export function PastInstance({ instance }: { instance: ReplayedInstance }): ReactNode {
  const { title, to, status, dueDate, recipients, expectsWork, assignedCount, submittedCount } = instance;
  const times = useTimes();
  const handedIn = expectsWork && assignedCount > 0 && `${submittedCount} of ${assignedCount} handed in`;
  const detail = [to, `due ${times.dateTime(dueDate)}`, handedIn].filter(Boolean).join(' · ');

  return (
    <FoldingRow title={title} detail={detail} end={<Badges labels={[pastStatus(status)]} />}>
      {() => (
        <IncrementalList
          label={`Recipients of ${title}`}
          items={recipients}
          empty="Recipients are listed once it is sent"
        >
          {(recipient) => <PastRecipient key={recipient.personId} recipient={recipient} />}
        </IncrementalList>
      )}
    </FoldingRow>
  );
}

function PastRecipient({ recipient }: { recipient: ReplayedInstance['recipients'][number] }) {
  const { fullName, status, dueDate, submittedAt, onTimeAt, redo, annotations } = recipient;
  const times = useTimes();
  return (
    <ListRow end={<Badges labels={recipientLabels(recipient, pastStatus(status))} />}>
      {fullName}
      <Muted>
        {submittedAt && !redo
          ? `Handed in ${times.dateTime(onTimeAt ?? submittedAt)}`
          : `Due ${times.dateTime(dueDate)}`}
        {!!annotations?.inkedPages && ` · ink on ${counted(annotations.inkedPages, 'page')}`}
        {!!annotations?.recordings && ` · ${counted(annotations.recordings, 'spoken comment')}`}
        {!!annotations?.files && ` · ${counted(annotations.files, 'file')} for them`}
      </Muted>
    </ListRow>
  );
}

/** The live badge's "Sending..." would be wrong for a moment long past. */
function pastStatus(status: WorkStatus): Label {
  return status === 'pending' ? { word: 'Not yet sent', tone: 'neutral' } : statusLabels[status];
}
