import type { Attempt, MarkedQuestion } from '@chalkpost/api-client';
import { Card, Muted, Prose, Stack } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { WorkFiles } from '../../annotating/work-files';
import { Checklist } from '../../review/checklist';
import { WholeMessageOf } from '../../submissions/whole-message';
import { AnswerText } from '../answer-text';
import { useDesk } from '../desk-context';

interface WorkProps {
  personId: string;
  attempt: Attempt;
  editable: boolean;
}

/** All of a hand-in that is not the answer to one question. */
export function WholeWork({ personId, attempt, editable }: WorkProps): ReactNode {
  const { instanceId, questions, hideNames } = useDesk();
  const { answer, answers, checklist, formerTicks, formerAnswers, replyId } = attempt;
  const answered = new Set(questions.flatMap(({ id }) => answers[id] ?? []));
  const files = attempt.files.filter(({ id }) => !answered.has(id));
  const ticks = [
    ...checklist,
    ...formerTicks.map((text) => ({ text: `${text} (no longer on the list)`, ticked: true })),
  ];
  return (
    <>
      {(answer.trim() || ticks.length + formerAnswers.length > 0 || replyId) && (
        <Card>
          <Stack gap={3}>
            <Checklist items={ticks} />
            {answer.trim() && <Prose>{answer}</Prose>}
            {formerAnswers.map(({ prompt, answer }, at) => (
              <div key={at}>
                <Muted clamp>No longer asked: {prompt}</Muted>
                <Prose>{answer}</Prose>
              </div>
            ))}
            {replyId && hideNames && <Muted>The whole message names its sender, so it is hidden too.</Muted>}
            {replyId && !hideNames && <WholeMessageOf work={{ instanceId, personId }} replyId={replyId} />}
          </Stack>
        </Card>
      )}
      {files.length > 0 && <WorkFiles {...{ instanceId, personId, files, editable, hideNames }} />}
    </>
  );
}

export function GivenAnswer(props: WorkProps & { question: MarkedQuestion }): ReactNode {
  const { personId, attempt, question, editable } = props;
  const { instanceId, hideNames } = useDesk();
  if (!hasAnswers(attempt)) return null;
  const values = attempt.answers[question.id] ?? [];
  if (question.kind !== 'upload' || values.length === 0)
    return <AnswerText question={question} values={values} />;
  const files = attempt.files.filter(({ id }) => values.includes(id));
  return <WorkFiles {...{ instanceId, personId, files, editable, hideNames }} />;
}

/** A reply, and work on paper, answer no question on the page. */
export function hasAnswers({ answers }: Attempt): boolean {
  return Object.keys(answers).length > 0;
}
