import type { ReplayedState } from '@chalkpost/api-client';
import {
  counted,
  formatScore,
  recipientLabels,
  returnLabels,
  statusLabels,
  type Label,
  type WorkStatus,
} from '@chalkpost/contract';
import { Badges, ListRow, Muted, useTimes } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { FoldingRow } from './folding-row';
import { IncrementalList } from './incremental-list';
import { PastWork } from './past-work';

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
          {(recipient) => (
            <PastRecipient key={recipient.personId} recipient={recipient} questions={instance.questions} />
          )}
        </IncrementalList>
      )}
    </FoldingRow>
  );
}

interface PastRecipientProps {
  recipient: ReplayedInstance['recipients'][number];
  questions: ReplayedInstance['questions'];
}

function PastRecipient({ recipient, questions }: PastRecipientProps) {
  const { fullName, status, dueDate, submittedAt, onTimeAt, redo, score, maxScore, answer, marks, feedback } =
    recipient;
  const times = useTimes();
  const when =
    submittedAt && !redo
      ? `Handed in ${times.dateTime(onTimeAt ?? submittedAt)}`
      : `Due ${times.dateTime(dueDate)}`;
  const { inkedPages = 0, recordings = 0, files = 0 } = recipient.annotations ?? {};
  const detail = [
    when,
    score !== null && `Score ${formatScore(score, maxScore)}`,
    inkedPages > 0 && `ink on ${counted(inkedPages, 'page')}`,
    recordings > 0 && counted(recordings, 'spoken comment'),
    files > 0 && `${counted(files, 'file')} for them`,
  ]
    .filter(Boolean)
    .join(' · ');
  const badges = (
    <Badges labels={[...returnLabels(recipient), ...recipientLabels(recipient, pastStatus(status))]} />
  );
  if (answer || feedback || Object.keys(marks).length > 0)
    return (
      <FoldingRow title={fullName} detail={detail} end={badges}>
        {() => <PastWork questions={questions} recipient={recipient} />}
      </FoldingRow>
    );
  return (
    <ListRow end={badges}>
      {fullName}
      <Muted>{detail}</Muted>
    </ListRow>
  );
}

/** The live badge's "Sending..." would be wrong for a moment long past. */
function pastStatus(status: WorkStatus): Label {
  return status === 'pending' ? { word: 'Not yet sent', tone: 'neutral' } : statusLabels[status];
}
