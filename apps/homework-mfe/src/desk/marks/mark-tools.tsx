import type { MarkedQuestion } from '@chalkpost/api-client';
import { limits } from '@chalkpost/contract';
import { useRef, type ReactNode } from 'react';
import { useDesk } from '../desk-context';
import { useKeys } from '../keys/use-keys';
import type { Given, MarkChange } from '../saving/change';
import { CommentField, startWriting } from './comment-field';
import { CLEARED, itemsFor, ticking } from './mark-change';
import styles from './marks.module.css';
import { NumberField, startTyping } from './number-field';
import { readPoints } from './read-points';
import { RubricList } from './rubric-list';

/** One student's answer, or a group of equal answers. */
export interface Markable {
  question: MarkedQuestion;
  mark: { points: number | null; comment: string | null; by: 'key' | 'hand' | null; given: Given | null };
  onMark: (change: MarkChange) => void;
  /** It has its points, so the cursor can move on. */
  onDone: () => void;
}

export function MarkTools({ question, mark, onMark, onDone }: Markable): ReactNode {
  const { marking, place } = useDesk();
  const pointsField = useRef<HTMLInputElement>(null);
  const commentField = useRef<HTMLTextAreaElement>(null);
  const max = question.points;
  const rubricTakesDigits = !place.question && itemsFor(marking.rubric, question.id).length > 0;

  const giving = (points: number) => () => {
    onMark({ points });
    onDone();
  };
  // Where 10 can be given, "1" must wait for what follows. A digit that is too high is refused in the field.
  const typeIt = () => {
    startTyping(pointsField.current);
    return 'type';
  };
  const digits = Array.from(
    { length: 10 },
    (_, n) => [n, max >= 10 || n > max ? typeIt : giving(n)] as const,
  );
  useKeys({
    ...(!rubricTakesDigits && Object.fromEntries(digits)),
    f: giving(max),
    h: giving(halfOf(max)),
    x: giving(0),
    p: () => startTyping(pointsField.current),
    c: () => startWriting(commentField.current),
    Backspace: () => mark.given && onMark(CLEARED),
  });

  function savePoints(typed: string) {
    const read = readPoints(typed, max);
    if ('fault' in read) return read.fault;
    onMark(read.points === null ? CLEARED : { points: read.points });
  }

  return (
    <div className={styles.tools}>
      <RubricList
        questionId={question.id}
        ticked={mark.given?.rubricItemIds ?? []}
        takesDigits={rubricTakesDigits}
        onToggle={(itemId) => onMark(ticking(mark.given, itemId))}
      />
      <div className={styles.fields}>
        <NumberField
          ref={pointsField}
          label="Points"
          value={mark.points}
          onSave={savePoints}
          onEnter={onDone}
        />
        <CommentField
          ref={commentField}
          label="Comment"
          rows={1}
          limit={limits.markComment}
          value={mark.given?.comment ?? null}
          placeholder={mark.given?.comment ? undefined : (mark.comment ?? undefined)}
          onSave={(comment) => onMark({ comment })}
        />
      </div>
    </div>
  );
}

export function halfOf(points: number): number {
  return Math.round(points * 50) / 100;
}
