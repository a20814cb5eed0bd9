import type { Instance } from '@chalkpost/api-client';
import { Loaded, Muted, Stack, Strong, useTimes } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { QuestionList } from '../results/question-list';
import { QuestionResults } from '../results/question-results';
import { targetName } from '../status/target-name';
import { useInstance } from '../use-instance';
import styles from './details.module.css';
import { HomeworkBody } from './instructions';

/** The text that this instance's students have, whatever has become of the reusable homework since. */
export function SentText({ instance }: { instance: Instance }): ReactNode {
  const query = useInstance(instance.id);
  const times = useTimes();
  return (
    <section
      className={styles.sentText}
      aria-label={`Instructions for ${targetName(instance)}, ${times.dateTime(instance.createdAt)}`}
    >
      <h3>{instance.sentAt ? 'What the students have' : 'What the students get'}</h3>
      <Loaded query={query} failure="Failed to fetch the instructions">
        {(details) => (
          <Stack gap={2}>
            <Strong>{details.title}</Strong>
            <HomeworkBody homework={details} />
            {details.type === 'worksheet' && (
              <Muted>The right answers and the results below are shown for you.</Muted>
            )}
            {details.type === 'worksheet' &&
              (instance.submittedCount > 0 ? (
                <QuestionResults instanceId={instance.id} />
              ) : (
                <QuestionList questions={details.questions} />
              ))}
          </Stack>
        )}
      </Loaded>
    </section>
  );
}
