import type { Run, RunProgress, RunStep } from '@chalkpost/api-client';
import { formatDay, formatScore, recipientLabels } from '@chalkpost/contract';
import { Badge, Badges, EmptyState, Muted, OptionsMenu, Paged, Row, Section } from '@chalkpost/ui';
import { Send, SkipForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { allows } from '../actions/allows';
import { useRunProgress } from './requests';
import styles from './runs.module.css';
import { useStepOverlay } from './step-dialogs';
import { unsentLook } from './step-state';

export function ProgressGrid({ run }: { run: Run }): ReactNode {
  return (
    <Section title="Progress" flush>
      <Paged
        query={useRunProgress(run.id)}
        failure="Failed to fetch the progress"
        empty={<EmptyState title="Nobody is in these groups" />}
      >
        {(people) => (
          <div className={styles.scroller} role="group" aria-label="People by steps" tabIndex={0}>
            <table className={styles.grid}>
              <thead>
                <tr>
                  <th scope="col">Student</th>
                  {run.steps.map(({ step, title, sendDate }) => (
                    <th key={step} scope="col">
                      {!run.weekdays && (
                        <div className={styles.stepTitle} title={title}>{`${step + 1}. ${title}`}</div>
                      )}
                      {sendDate ? formatDay(sendDate, { year: false }) : 'After hand-in'}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {people.map((person) => (
                  <tr key={person.personId}>
                    <th scope="row">
                      {person.fullName} {!person.isMember && <Muted>(has left)</Muted>}
                    </th>
                    {run.steps.map((step) => (
                      <td key={step.step}>
                        <Standing run={run} step={step} person={person} />
                      </td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        )}
      </Paged>
    </Section>
  );
}

function Standing({ run, step, person }: { run: Run; step: RunStep; person: RunProgress }) {
  const sent = person.steps.find((cell) => cell.step === step.step);
  if (!sent) {
    const [word, tone] = unsentLook(run, step, person);
    return (
      <Row gap={1}>
        <Badge tone={tone}>{word}</Badge>
        {person.stuckSteps.includes(step.step) && <StuckMenu step={step} person={person} />}
      </Row>
    );
  }
  return (
    <Row gap={1}>
      <Badges labels={recipientLabels(sent)} />
      {sent.score !== null && <Muted>{formatScore(sent.score, sent.maxScore)}</Muted>}
    </Row>
  );
}

function StuckMenu({ step, person }: { step: RunStep; person: RunProgress }) {
  const { decide } = useStepOverlay();
  return (
    <OptionsMenu
      subject={`step ${step.step + 1} of ${person.fullName}`}
      items={[
        ...(allows(step, 'send-step')
          ? [{ label: 'Send Step', icon: Send, onSelect: () => decide('send', step, person.personId) }]
          : []),
        { label: 'Skip Step', icon: SkipForward, onSelect: () => decide('skip', step, person.personId) },
      ]}
    />
  );
}
