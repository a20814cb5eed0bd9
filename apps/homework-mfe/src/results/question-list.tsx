import type { AssignmentDetails } from '@chalkpost/api-client';
import { counted, hasOptions } from '@chalkpost/contract';
import { Muted } from '@chalkpost/ui';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Markdown } from '../markdown/markdown';
import styles from './results.module.css';

type Question = AssignmentDetails['questions'][number];

interface QuestionListProps<Item> {
  questions: Item[];
  /** What stands under each question. */
  children?: (question: Item) => ReactNode;
}

/** A worksheet's questions with their keys, for the teacher to read. */
export function QuestionList<Item extends Question>({
  questions,
  children,
}: QuestionListProps<Item>): ReactNode {
  return (
    <ol className={styles.questions} aria-label="Questions">
      {questions.map((question, place) => (
        <li key={question.id}>
          <Muted>
            Question {place + 1} · {question.points > 0 ? counted(question.points, 'point') : 'No points'}
          </Muted>
          <Markdown html={question.promptHtml} />
          {hasOptions(question.kind) ? <Options question={question} /> : <Key question={question} />}
          {children?.(question)}
        </li>
      ))}
    </ol>
  );
}

function Options({ question: { options = [], optionsHtml, accepted } }: { question: Question }) {
  return (
    <ul className={styles.options} aria-label="Options">
      {options.map((option, place) => (
        <li key={place} data-right={accepted?.includes(option)}>
          {accepted?.includes(option) && <Check size={14} role="img" aria-label="Right:" />}
          <Markdown html={optionsHtml[place] ?? ''} />
        </li>
      ))}
    </ul>
  );
}

function Key({ question: { accepted, tolerance } }: { question: Question }) {
  if (!accepted?.length) return null;
  return (
    <Muted>
      Accepted: <bdi>{accepted.join(' or ')}</bdi>
      {tolerance ? `, give or take ${tolerance}` : ''}
    </Muted>
  );
}
