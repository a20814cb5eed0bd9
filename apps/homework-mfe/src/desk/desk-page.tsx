import { useFullScreen } from '@chalkpost/shell-contract';
import { ButtonLink, EmptyState } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import { Inbox } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useParams } from 'react-router';
import { LoadedPage } from '../loaded-page';
import { ByQuestion } from './by-question/by-question';
import { ByStudent } from './by-student/by-student';
import { DeskBar } from './desk-bar';
import { DeskContext, type Desk } from './desk-context';
import styles from './desk.module.css';
import { KeyGuide } from './keys/key-guide';
import { usePlace } from './place';
import { ReleaseDialog } from './release-dialog';
import { deskQuery, type DeskData, type Fetched } from './requests';
import { deskAfter } from './saving/optimistic';
import { changesSince } from './saving/save-queue';
import { useSaveQueue } from './saving/use-save-queue';
import { useTyping } from './saving/use-typing';
import { awaitingInRows, placeByQuestion, placeByStudent } from './starting-places';
import { useStudents } from './use-students';

const back = { to: '/inbox', label: 'Back to Inbox' };

export function DeskPage(): ReactNode {
  const { instanceId = '' } = useParams();
  // The desk decides where to start from this, so it must not be left over from an earlier visit.
  const query = useQuery({ ...deskQuery(instanceId), gcTime: 0 });
  return (
    <LoadedPage query={query} title="Marking" failure="Failed to load the hand-ins" back={back}>
      {(fetched) => <OpenDesk key={instanceId} instanceId={instanceId} fetched={fetched} />}
    </LoadedPage>
  );
}

function OpenDesk({ instanceId, fetched }: { instanceId: string; fetched: Fetched<DeskData> }) {
  useFullScreen();
  const [queue, saving] = useSaveQueue(instanceId);
  const typing = useTyping();
  const { marking, questions } = deskAfter(changesSince(saving, fetched.askedAt), fetched);
  const roster = useStudents(instanceId, marking.students);
  const [place, goTo] = usePlace(() =>
    questions.some(awaitingInRows) ? placeByQuestion(questions) : placeByStudent(roster.students),
  );
  const [releasing, setReleasing] = useState(false);
  const question = questions.find(({ id }) => id === place.question);
  if (!question && !place.person && roster.students.length > 0) goTo(placeByStudent(roster.students));

  const desk: Desk = {
    ...roster,
    instanceId,
    marking,
    questions,
    askedAt: fetched.askedAt,
    place,
    goTo,
    queue,
    saving,
    typing,
    save: (step) => queue.add({ place, ...step }),
  };
  const release = () => setReleasing(typing.flush());

  return (
    <DeskContext value={desk}>
      <div className={styles.desk}>
        <DeskBar onRelease={release} />
        {roster.students.length === 0 ? (
          <EmptyState
            icon={Inbox}
            title="Nobody has handed in yet"
            description="Work shows here as it comes in."
          >
            <ButtonLink to={back.to}>{back.label}</ButtonLink>
          </EmptyState>
        ) : question ? (
          <ByQuestion question={question} onRelease={release} />
        ) : (
          <ByStudent />
        )}
        <KeyGuide />
      </div>
      {releasing && <ReleaseDialog onClose={() => setReleasing(false)} />}
    </DeskContext>
  );
}
