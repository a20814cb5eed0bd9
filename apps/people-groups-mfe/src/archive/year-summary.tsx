import { counted } from '@chalkpost/contract';
import { Alert, Muted } from '@chalkpost/ui';
import { useId, type ReactNode } from 'react';
import styles from './new-year.module.css';
import type { ClassChange } from './requests';
import type { YearReview } from './year-review';

interface YearSummaryProps {
  review: YearReview;
  changes: ClassChange[];
  classCount: number;
}

export function YearSummary({ review, changes, classCount }: YearSummaryProps): ReactNode {
  const id = useId();
  const kept = classCount - changes.length;
  return (
    <section className={styles.summary} aria-labelledby={id}>
      <h3 id={id}>What will happen</h3>
      {review.warnings.map((warning, place) => (
        <Alert key={place} tone="warning">
          {warning}
        </Alert>
      ))}
      <ul aria-live="polite">
        {review.steps.map(({ groupId, text }) => (
          <li key={groupId}>{text}</li>
        ))}
        {changes.length === 0 && <li>Nothing yet. Choose what happens to each class.</li>}
        {changes.length > 0 && kept > 0 && (
          <li>{kept === 1 ? '1 class stays as it is.' : `${kept} classes stay as they are.`}</li>
        )}
      </ul>
      {review.faults.size > 0 && (
        <Alert tone="info">
          Correct the choice for {counted(review.faults.size, 'class', 'classes')} first.
        </Alert>
      )}
      {changes.some(({ name }) => name === undefined) && (
        <Muted>
          Past work and marks stay in each class’s gradebook. For students who leave a class, its homework
          that is not yet due is canceled. Nobody is emailed.
        </Muted>
      )}
      {changes.some(({ name, archive }) => name === undefined && !archive) && (
        <Muted>
          A class that is kept also keeps its scheduled homework, plans and repeats, for whoever is in it.
        </Muted>
      )}
      {changes.some(({ archive, archivePeople }) => archive ?? archivePeople) && (
        <Muted>
          You can restore whatever is archived, but its scheduled homework, plans and repeats end for good.
        </Muted>
      )}
    </section>
  );
}
