import { Card, EmptyState, Page } from '@chalkpost/ui';
import { Unlink } from 'lucide-react';
import type { ReactNode } from 'react';
import { PlainFrame } from './plain-frame';

type Words = [title: string, description: string];

const wrong: Words = [
  'This link is not valid',
  'Check that you have all of it, up to its last character, or ask the teacher for a new one.',
];

const reasons: Partial<Record<string, Words>> = {
  'auditor-link-expired': ['This link has expired', 'Ask the teacher for a new one.'],
  'auditor-link-suspended': [
    'This link is paused',
    'The teacher’s account is suspended. The link works again if that ends.',
  ],
  'auditor-link-revoked': [
    'This link has been revoked',
    'The teacher has ended this access to their history.',
  ],
};

export function DeadLink({ code = '' }: { code?: string }): ReactNode {
  const [title, description] = reasons[code] ?? wrong;
  return (
    <PlainFrame>
      <Page title="History">
        <Card flush>
          <div role="alert">
            <EmptyState icon={Unlink} title={title} description={description} />
          </div>
        </Card>
      </Page>
    </PlainFrame>
  );
}
