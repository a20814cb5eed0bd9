import type { AssignmentDetails } from '@chalkpost/api-client';
import { Section, Stack } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { Downloads } from '../files/file-rows';
import { Checklist } from '../review/checklist';
import styles from './instructions.module.css';

export function Instructions({ assignment }: { assignment: AssignmentDetails }): ReactNode {
  const { instructionsHtml, type, checklist, attachments } = assignment;
  return (
    <Section title="Instructions">
      <Stack>
        {/* The server writes this from Markdown, in which any HTML stays text. */}
        <div className={styles.markdown} dir="auto" dangerouslySetInnerHTML={{ __html: instructionsHtml }} />
        {type === 'checklist' && <Checklist items={checklist.map((text) => ({ text }))} />}
        <Downloads files={attachments} />
      </Stack>
    </Section>
  );
}
