import type { Assignment } from '@chalkpost/api-client';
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
import { BookOpen, Inbox, Send, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { homeworkTypes } from '../editor/homework-types';

export function HomeworkCard({ assignment }: { assignment: Assignment }): ReactNode {
  const { id, title, excerpt, type, createdAt } = assignment;
  const times = useTimes();
  const assigning = useOverlay('assign');
  const deleting = useOverlay('delete');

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
      <Facts items={[[Inbox, homeworkTypes[type].name]]} />
    </SummaryCard>
  );
}
