import type { ReplayedState } from '@chalkpost/api-client';
import { counted, formatScore } from '@chalkpost/contract';
import { Muted } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import styles from './replay.module.css';

type ReplayedInstance = ReplayedState['instances'][number];

interface PastWorkProps {
  questions: ReplayedInstance['questions'];
  recipient: ReplayedInstance['recipients'][number];
}

/** What was handed in, and how it was marked. Prompts are shown as the teacher typed them. */
export function PastWork({ questions, recipient }: PastWorkProps): ReactNode {
  const { answer, answers, marks, feedback } = recipient;
  return (
    <dl className={styles.work}>
      {questions.map(({ id, kind, prompt, points }, place) => {
        const [values, mark] = [answers[id], marks[id]];
        const given = values && (kind === 'upload' ? counted(values.length, 'file') : values.join(', '));
        const verdict = points > 0 && (mark ? formatScore(mark.points, points) : 'Not marked');
        return (
          <Part key={id} label={`${place + 1}. ${prompt}`} text={given ?? 'No answer'}>
            {[verdict, mark?.comment].filter(Boolean).join(' · ')}
          </Part>
        );
      })}
      {answer && <Part label="Answer" text={answer} />}
      {feedback && <Part label="Feedback" text={feedback} />}
    </dl>
  );
}

function Part({ label, text, children }: { label: string; text: string; children?: string }) {
  return (
    <div>
      <dt>
        <Muted>{label}</Muted>
      </dt>
      <dd>{text}</dd>
      {children && (
        <dd>
          <Muted>{children}</Muted>
        </dd>
      )}
    </div>
  );
}
