import type { RenderedQuestion } from '@chalkpost/api-client';
import { hasOptions, type QuestionKind } from '@chalkpost/contract';
import { Muted, Row, Strong } from '@chalkpost/ui';
import { memo, useEffect, useRef, type ReactNode } from 'react';
import { Markdown } from '../../markdown/markdown';
import type { Attachment } from '../homework-text';
import { describePoints, type QuestionDraft } from '../questions/question-draft';
import { numberIn } from '../typed-values';
import styles from './student-view.module.css';
import { useRenderedQuestions } from './use-rendered-questions';

interface QuestionsViewProps {
  questions: QuestionDraft[];
  files: Attachment[];
  /** The question that is being written, which is kept in sight. */
  openId: string | undefined;
}

export function QuestionsView({ questions, files, openId }: QuestionsViewProps): ReactNode {
  const { data, error } = useRenderedQuestions(questions, files);
  if (questions.length === 0) return <Muted>Questions appear here as you write them.</Muted>;
  if (error) return <Muted>No preview. {error.message}</Muted>;
  return (
    <ol>
      {questions.map(({ id, kind, points }, place) => (
        <ShownQuestion
          key={id}
          place={place}
          kind={kind}
          points={numberIn(points)}
          html={data?.[id]}
          isOpen={id === openId}
        />
      ))}
    </ol>
  );
}

interface ShownQuestionProps {
  place: number;
  kind: QuestionKind;
  points: number;
  html: RenderedQuestion | undefined;
  isOpen: boolean;
}

const ShownQuestion = memo(function ShownQuestion({ place, kind, points, html, isOpen }: ShownQuestionProps) {
  const item = useRef<HTMLLIElement>(null);
  useEffect(() => {
    // Only the view scrolls. `scrollIntoView` would also move the page, away from the field.
    if (isOpen) item.current?.offsetParent?.scrollTo({ top: item.current.offsetTop - 48 });
  }, [isOpen, place, html]);

  return (
    <li ref={item} className={styles.question} data-open={isOpen}>
      <Row spread>
        <Strong>Question {place + 1}</Strong>
        {points > 0 && <Muted>{describePoints(points)}</Muted>}
      </Row>
      <Markdown html={html?.promptHtml ?? ''} />
      {hasOptions(kind) ? (
        <ul className={styles.options} data-kind={kind}>
          {html?.optionsHtml.map((option, at) => (
            <li key={at} className={styles.option}>
              <Markdown html={option} />
            </li>
          ))}
        </ul>
      ) : (
        <div className={styles.box} data-kind={kind}>
          {kind === 'upload' && <Muted>Choose files</Muted>}
        </div>
      )}
    </li>
  );
});
