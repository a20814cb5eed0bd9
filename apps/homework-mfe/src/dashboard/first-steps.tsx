import type { Dashboard } from '@chalkpost/api-client';
import { Badge, ButtonLink, IconTile, List, ListRow, Muted, Row, Section, Strong } from '@chalkpost/ui';
import { Check, PenLine, Send, UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAssignments } from '../list/requests';

const send = { action: 'Send homework', to: '/homework/send' };

export function FirstSteps({ figures }: { figures: Dashboard }): ReactNode {
  const hasHomework = Boolean(useAssignments({ limit: 1 }).data?.items.length);
  const steps = [
    {
      icon: UserPlus,
      title: 'Add your students',
      detail: 'A name and an email address are enough. They need no account.',
      action: 'Add a Student',
      to: '/people?new',
      other: { action: 'Import a List', to: '/people/import' },
      done: figures.people > 0,
    },
    {
      icon: PenLine,
      title: 'Write your first homework',
      detail: 'It stays in your list, to send as often as you like.',
      ...send,
      other: { action: 'Write Homework', to: '/homework/create-assignment' },
      done: hasHomework,
    },
    {
      icon: Send,
      title: 'Send it',
      detail: 'Each student gets a personal email, and you see who has handed in.',
      ...send,
      other: { action: 'Choose Homework', to: '/homework' },
      done: false,
    },
  ];
  const next = steps.find((step) => !step.done);

  return (
    <Section title="Three steps to your first homework" flush>
      <List>
        {steps.map((step) => (
          <ListRow
            key={step.title}
            mark={<IconTile icon={step.done ? Check : step.icon} tone={step.done ? 'success' : 'neutral'} />}
            end={
              step === next ? (
                <Row>
                  <ButtonLink to={step.other.to} size="small">
                    {step.other.action}
                  </ButtonLink>
                  <ButtonLink to={step.to} variant="primary" size="small">
                    {step.action}
                  </ButtonLink>
                </Row>
              ) : (
                step.done && <Badge tone="success">Done</Badge>
              )
            }
          >
            <Strong>{step.title}</Strong>
            <Muted>{step.detail}</Muted>
          </ListRow>
        ))}
      </List>
    </Section>
  );
}
