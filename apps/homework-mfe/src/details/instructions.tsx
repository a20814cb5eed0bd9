import type { AssignmentDetails } from '@chalkpost/api-client';
import { Section, Stack } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { Downloads } from '../files/file-rows';
import { Markdown } from '../markdown/markdown';
import { QuestionList } from '../results/question-list';
import { Checklist } from '../review/checklist';

export function Instructions({ assignment }: { assignment: AssignmentDetails }): ReactNode {
  return (
    <Section title="Instructions">
      <Stack>
        <HomeworkBody homework={assignment} />
        {assignment.type === 'worksheet' && <QuestionList questions={assignment.questions} />}
      </Stack>
    </Section>
  );
}

type Shown = Pick<AssignmentDetails, 'instructionsHtml' | 'type' | 'checklist' | 'attachments'>;

export function HomeworkBody({ homework }: { homework: Shown }): ReactNode {
  const { instructionsHtml, type, checklist, attachments } = homework;
  return (
    <Stack>
      <Markdown html={instructionsHtml} />
      {type === 'checklist' && <Checklist items={checklist.map((text) => ({ text }))} />}
      <Downloads files={attachments} />
    </Stack>
  );
}
