import type { Assignment } from '@chalkpost/api-client';
import { counted, formatScore } from '@chalkpost/contract';
import {
  Button,
  ButtonLink,
  Facts,
  IconButton,
  IconTile,
  Muted,
  SummaryCard,
  useOverlay,
  useTimes,
} from '@chalkpost/ui';
import { Award, BookOpen, Inbox, ListOrdered, Send, Trash2, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { homeworkTypes } from '../editor/homework-types';

export function HomeworkCard({ assignment }: { assignment: Assignment }): ReactNode {
  const { id, title, excerpt, type, questionCount, maxScore, createdAt } = assignment;
  const times = useTimes();
  const assigning = useOverlay('assign');
  const deleting = useOverlay('delete');
  const facts: [LucideIcon, string][] = [[Inbox, homeworkTypes[type].name]];
  if (type === 'worksheet') facts.push([ListOrdered, counted(questionCount, 'question')]);
  if (maxScore) facts.push([Award, `Out of ${formatScore(maxScore)}`]);

  return (
    <SummaryCard
      mark={<IconTile icon={BookOpen} tone="success" />}
      title={title}
      subtitle={`Created ${times.date(createdAt)}`}
      corner={
        <IconButton icon={Trash2} label={`Delete ${title}`} onClick={() => deleting.open({ delete: id })} />
      }
      actions={
        <>
          <Button size="small" icon={Send} onClick={() => assigning.open({ assign: id })}>
            Assign
          </Button>
          <ButtonLink size="small" variant="ghost" to={`/homework/assignment/${id}`}>
            View Details
          </ButtonLink>
          <ButtonLink size="small" variant="ghost" to={`/homework/edit-assignment/${id}`}>
            Edit
          </ButtonLink>
        </>
      }
    >
      <Muted clamp>{excerpt}</Muted>
      <Facts items={facts} />
    </SummaryCard>
  );
}
