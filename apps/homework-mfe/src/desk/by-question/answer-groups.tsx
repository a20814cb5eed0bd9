import type { AnswerGroup, MarkedQuestion } from '@chalkpost/api-client';
import { counted, formatCount } from '@chalkpost/contract';
import { Button, Muted, Row } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { AnswerText } from '../answer-text';
import { useDesk } from '../desk-context';
import styles from '../desk.module.css';
import { useKeys } from '../keys/use-keys';
import { isComment, undoing } from '../marks/mark-change';
import { MarkRow } from '../marks/mark-row';
import { nextWanted } from '../place';
import type { Change, MarkChange } from '../saving/change';
import { useSteadyOrder } from '../use-steady-order';
import { GroupDetails } from './group-details';

interface AnswerGroupsProps {
  question: MarkedQuestion;
  groups: AnswerGroup[];
  onAllMarked: () => void;
}

/** So many rows are rendered: those of the page that the cursor is on. */
const PAGE = 100;

const awaits = ({ awaiting }: AnswerGroup) => awaiting > 0;

export function AnswerGroups({ question, groups: unordered, onAllMarked }: AnswerGroupsProps): ReactNode {
  const { questions, place, goTo, save } = useDesk();
  const groups = useSteadyOrder(unordered, ({ key }) => key);
  const [start] = useState(() => (groups.find(awaits) ?? groups[0])?.key);
  // If the row under the cursor goes, no other takes its place: a key meant for it must not mark another.
  const at = groups.findIndex(({ key }) => key === (place.row ?? start));
  const from = Math.floor(Math.max(at, 0) / PAGE) * PAGE;

  const select = (group?: AnswerGroup) => group && goTo({ question: question.id, row: group.key });
  const [down, up] = [() => select(groups[at + 1]), () => select(groups[at - 1])];
  useKeys({ j: down, ArrowDown: down, k: up, ArrowUp: up });

  function mark({ key, given }: AnswerGroup, change: MarkChange) {
    const marking = (mark: MarkChange): Change[] => [
      { kind: 'group-mark', questionId: question.id, key, mark },
    ];
    save({
      label: `${isComment(change) ? 'Commenting on' : 'Marking'} question ${questions.indexOf(question) + 1}`,
      changes: marking(change),
      undo: marking(undoing(change, given)),
      place: { question: question.id, row: key },
    });
  }

  function moveOn(group: AnswerGroup) {
    const next = nextWanted(groups, groups.indexOf(group), awaits);
    select(next ?? group);
    // Whoever overrules a mark is looking through this question, and should not be taken away from it.
    if (!next && awaits(group)) onAllMarked();
  }

  const answered = groups.reduce((sum, { count }) => sum + count, 0);
  return (
    <>
      <Row spread>
        <h2>{`${counted(groups.length, 'answer')} from ${counted(answered, 'student')}`}</h2>
        <Muted>{`${formatCount(groups.filter((group) => !awaits(group)).length)} of ${formatCount(groups.length)} marked`}</Muted>
      </Row>
      {from > 0 && <Button onClick={() => select(groups[from - 1])}>Earlier Answers</Button>}
      <ul className={styles.rows} aria-label="Equal answers">
        {groups.slice(from, from + PAGE).map((group, index) => (
          <MarkRow
            key={group.key}
            label={`Answer ${from + index + 1}`}
            question={question}
            mark={group}
            current={from + index === at}
            // On a phone the question stands above the answers, and must be read first.
            follows={place.row !== undefined || (at > 0 && innerWidth >= 800)}
            head={<GroupHead question={question} group={group} />}
            onSelect={() => select(group)}
            onMark={(change) => mark(group, change)}
            onDone={() => moveOn(group)}
          >
            {from + index === at && (
              <GroupDetails question={question} group={group} onAccepted={() => moveOn(group)} />
            )}
          </MarkRow>
        ))}
      </ul>
      {groups[from + PAGE] && <Button onClick={() => select(groups[from + PAGE])}>More Answers</Button>}
    </>
  );
}

function GroupHead({
  question,
  group: { count, values, files, personIds },
}: {
  question: MarkedQuestion;
  group: AnswerGroup;
}) {
  const { students } = useDesk();
  const sender = files.length > 0 && students.find(({ personId }) => personId === personIds[0]);
  return (
    <>
      <span className={styles.count} title={counted(count, 'student')}>
        {formatCount(count)}×
      </span>
      <div className={styles.rowText}>
        {files.length > 0 ? (
          <>
            {sender && <bdi>{sender.fullName}</bdi>}
            {`${sender ? ' · ' : ''}${counted(files.length, 'file')}`}
          </>
        ) : (
          <AnswerText question={question} values={values} />
        )}
      </div>
    </>
  );
}
