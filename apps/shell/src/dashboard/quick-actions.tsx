import { ButtonLink, Section, Stack } from '@chalkpost/ui';
import { FilePlus, UserPlus, Users } from 'lucide-react';
import type { ReactNode } from 'react';

export function QuickActions(): ReactNode {
  return (
    <Section title="Quick Actions">
      <Stack gap={2}>
        <ButtonLink to="/homework/create-assignment" icon={FilePlus}>
          Create New Homework
        </ButtonLink>
        <ButtonLink to="/groups?new" icon={Users}>
          Create New Group
        </ButtonLink>
        <ButtonLink to="/people?new" icon={UserPlus}>
          Add People
        </ButtonLink>
      </Stack>
    </Section>
  );
}
