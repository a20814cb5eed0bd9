import { api, type Assignment } from '@chalkpost/api-client';
import {
  Alert,
  Button,
  ButtonLink,
  ConfirmDialog,
  counted,
  IconButton,
  IconTile,
  Muted,
  SummaryCard,
  useOverlay,
  useTimes,
} from '@chalkpost/ui';
import { BookOpen, Send, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { homeworkTypes } from '../editor/homework-types';

export function HomeworkCard({ assignment }: { assignment: Assignment }): ReactNode {
  const { id, title, instructions, type, scheduledCount, createdAt } = assignment;
  const times = useTimes();
  const assigning = useOverlay('assign');
  const [deleting, setDeleting] = useState(false);

  return (
    <SummaryCard
      mark={<IconTile icon={BookOpen} tone="success" />}
      title={title}
      subtitle={`Created ${times.date(createdAt)} · ${homeworkTypes[type].name}`}
      corner={<IconButton icon={Trash2} label={`Delete ${title}`} onClick={() => setDeleting(true)} />}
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
      <Muted clamp>{instructions.slice(0, 300)}</Muted>
      {deleting && (
        <ConfirmDialog
          title="Delete Homework"
          question={`Are you sure you want to delete "${title}"? Work that was already sent stays open.`}
          confirmLabel="Delete"
          send={() => api.DELETE('/assignments/{id}', { params: { path: { id } } })}
          done={{ message: 'Assignment deleted successfully' }}
          onClose={() => setDeleting(false)}
        >
          {scheduledCount > 0 && (
            <Alert tone="warning">{counted(scheduledCount, 'scheduled sending')} will be canceled.</Alert>
          )}
        </ConfirmDialog>
      )}
    </SummaryCard>
  );
}
