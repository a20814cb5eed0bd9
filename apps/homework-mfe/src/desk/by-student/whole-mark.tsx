import { formatScore, limits } from '@chalkpost/contract';
import { Figure, Muted, Row } from '@chalkpost/ui';
import { useRef, type ReactNode } from 'react';
import { FeedbackFiles } from '../../annotating/feedback-files';
import { useDesk } from '../desk-context';
import { useKeys } from '../keys/use-keys';
import { CommentField, startWriting } from '../marks/comment-field';
import { CLEARED, ticking } from '../marks/mark-change';
import { NumberField, startTyping } from '../marks/number-field';
import { readPoints } from '../marks/read-points';
import { RubricList } from '../marks/rubric-list';
import type { Change } from '../saving/change';
import styles from './by-student.module.css';
import { markStep, sumOfQuestions, type Sheet } from './sheet';

/** The score and the feedback. On a worksheet, a typed score replaces the sum of the questions. */
export function WholeMark({ sheet }: { sheet: Sheet }): ReactNode {
  const desk = useDesk();
  const { instanceId, marking, save } = desk;
  const { points, given } = sheet.marks.whole;
  const isWorksheet = desk.questions.length > 0;
  const sum = sumOfQuestions(sheet, desk);
  const score = points ?? sum;
  const scoreField = useRef<HTMLInputElement>(null);
  const feedbackField = useRef<HTMLTextAreaElement>(null);

  const typeIt = () => {
    startTyping(scoreField.current);
    return 'type';
  };
  const takesDigits = !isWorksheet && marking.rubric.length === 0;
  useKeys({
    ...(takesDigits && Object.fromEntries(Array.from({ length: 10 }, (_, digit) => [digit, typeIt]))),
    s: () => startTyping(scoreField.current),
    w: () => startWriting(feedbackField.current),
    c: !isWorksheet && (() => startWriting(feedbackField.current)),
  });

  function saveScore(typed: string) {
    const read = readPoints(typed, marking.maxScore);
    if ('fault' in read) return read.fault;
    save(markStep(sheet, read.points === null ? CLEARED : { points: read.points }, { outOf: read.outOf }));
  }

  function saveMaximum(typed: string) {
    const read = readPoints(typed, null);
    if ('fault' in read || read.outOf || read.points === 0)
      return `Enter a number above 0, up to ${limits.score}`;
    const setting = (maxScore: number | null): Change[] => [{ kind: 'settings', settings: { maxScore } }];
    save({ label: 'Changing the maximum', changes: setting(read.points), undo: setting(marking.maxScore) });
  }

  return (
    <>
      <Row spread>
        <Figure>{score === null ? 'No score yet' : formatScore(score, marking.maxScore)}</Figure>
        {points !== null && sum !== null && <Muted>The questions add up to {sum}</Muted>}
      </Row>
      {!isWorksheet && (
        <RubricList
          takesDigits
          ticked={given?.rubricItemIds ?? []}
          onToggle={(itemId) => save(markStep(sheet, ticking(given, itemId)))}
        />
      )}
      <div className={styles.score}>
        <NumberField
          ref={scoreField}
          label="Score"
          value={points}
          placeholder={isWorksheet ? 'The sum of the questions' : marking.maxScore ? undefined : '7 or 7/10'}
          onSave={saveScore}
        />
        {!isWorksheet && <NumberField label="Out of" value={marking.maxScore} onSave={saveMaximum} />}
      </div>
      <CommentField
        ref={feedbackField}
        label="Feedback"
        rows={4}
        limit={limits.text}
        value={given?.comment ?? null}
        onSave={(comment) => save(markStep(sheet, { comment }))}
      />
      <FeedbackFiles instanceId={instanceId} personId={sheet.personId} />
    </>
  );
}
