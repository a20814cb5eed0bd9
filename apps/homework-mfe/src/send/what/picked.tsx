import { counted } from '@chalkpost/contract';
import { Alert, Button, Loading, Muted, Row, Stack } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { homeworkTypes } from '../../editor/homework-types';
import type { Choose } from '../choices';
import type { Content } from '../use-content';

export function Picked({ content, choose }: { content: Content; choose: Choose }): ReactNode {
  const { assignment, plan, title, problem, isLoading } = content;
  const facts = [
    plan && `Plan of ${counted(plan.steps.length, 'step')}`,
    assignment && (assignment.isReusable ? 'From your library' : 'Sent before'),
    assignment && homeworkTypes[assignment.type].name,
    assignment?.questionCount && counted(assignment.questionCount, 'question'),
    assignment?.attachments.length && counted(assignment.attachments.length, 'file'),
  ];

  return (
    <Stack gap={3}>
      {isLoading && <Loading />}
      {title && (
        <Stack gap={1}>
          <h2 dir="auto">{title}</h2>
          <Muted>{facts.filter(Boolean).join(' · ')}</Muted>
          <Muted clamp>{assignment?.excerpt ?? plan?.steps.map((step) => step.title).join(' · ')}</Muted>
        </Stack>
      )}
      {problem && <Alert tone="warning">{problem}</Alert>}
      <Row>
        <Button size="small" onClick={() => choose({ picked: undefined })}>
          Choose Other Homework
        </Button>
        {assignment && (
          <Button
            size="small"
            onClick={() => choose({ picked: undefined, basis: { kind: 'homework', id: assignment.id } })}
          >
            Edit a Copy
          </Button>
        )}
      </Row>
    </Stack>
  );
}
