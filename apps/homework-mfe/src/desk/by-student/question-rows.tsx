import type { Attempt, MarkedQuestion } from '@chalkpost/api-client';
import { Muted, Row } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { Markdown } from '../../markdown/markdown';
import { AnswerText } from '../answer-text';
import { useDesk } from '../desk-context';
import styles from '../desk.module.css';
import { useKeys } from '../keys/use-keys';
import { MarkRow } from '../marks/mark-row';
import { nextWanted } from '../place';
import { markStep, type Sheet } from './sheet';
import { GivenAnswer } from './whole-work';

const UNMARKED = { points: null, comment: null, by: null, given: null };

export function QuestionRows({ sheet, attempt }: { sheet: Sheet; attempt?: Attempt }): ReactNode {
  const { questions, place, goTo, save } = useDesk();
  const { personId, marks } = sheet;
  const markOf = ({ id }: MarkedQuestion) => marks.questions[id] ?? UNMARKED;
  const awaits = (question: MarkedQuestion) => markOf(question).points === null;
  const [start] = useState(() => questions.find(awaits)?.id);
  const at = questions.findIndex(({ id }) => id === (place.row ?? start));

  const select = (question?: MarkedQuestion) => question && goTo({ person: personId, row: question.id });
  useKeys({ ArrowDown: () => select(questions[at + 1]), ArrowUp: () => select(questions[at - 1]) });

  const answerTo = (question: MarkedQuestion) =>
    attempt && <GivenAnswer personId={personId} attempt={attempt} question={question} editable />;

  return (
    <ol className={styles.rows} aria-label="Questions and answers">
      {questions.map((question, index) => (
        <MarkRow
          key={question.id}
          label={`Question ${index + 1}`}
          question={question}
          mark={markOf(question)}
          current={index === at}
          // A reply stands above the questions, and must be read first.
          follows={place.row !== undefined || (at > 0 && !attempt?.replyId)}
          head={
            <>
              <span className={styles.count}>{index + 1}.</span>
              <div className={styles.rowText}>
                <div className={styles.prompt}>
                  <Markdown html={question.promptHtml} />
                </div>
                {question.kind !== 'upload' && answerTo(question)}
                {markOf(question).points !== question.points && Boolean(question.accepted?.length) && (
                  <Row>
                    <Muted>Key:</Muted>
                    <AnswerText question={question} values={question.accepted ?? []} />
                  </Row>
                )}
              </div>
            </>
          }
          onSelect={() => select(question)}
          onMark={(change) => save(markStep(sheet, change, { questionId: question.id }))}
          onDone={() => select(nextWanted(questions, index, awaits) ?? question)}
        >
          {question.kind === 'upload' && answerTo(question)}
        </MarkRow>
      ))}
    </ol>
  );
}
