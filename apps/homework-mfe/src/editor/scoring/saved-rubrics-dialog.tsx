import { allPages, api, useCommand, type SavedRubric } from '@chalkpost/api-client';
import {
  Alert,
  Button,
  Dialog,
  EmptyState,
  FailureAlert,
  IconButton,
  Loaded,
  Muted,
  Stack,
  Strong,
} from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { rubricItemDraft, showRubricItem, type RubricItemDraft } from './rubric-draft';
import styles from './scoring.module.css';

interface SavedRubricsDialogProps {
  onUse: (items: RubricItemDraft[]) => void;
  onClose: () => void;
}

export function SavedRubricsDialog({ onUse, onClose }: SavedRubricsDialogProps): ReactNode {
  const [deleted, setDeleted] = useState<SavedRubric>();
  const rubrics = useQuery({
    queryKey: ['/rubrics'],
    queryFn: () => allPages((query) => api.GET('/rubrics', { params: { query } })),
  });
  const remove = useCommand(
    ({ id }: SavedRubric) => api.DELETE('/rubrics/{id}', { params: { path: { id } } }),
    {
      repeatable: true,
      onSuccess: (_, rubric) => setDeleted(rubric),
    },
  );
  const restore = useCommand(
    ({ name, items }: SavedRubric, headers) => api.POST('/rubrics', { body: { name, items }, headers }),
    { repeatable: true, onSuccess: () => setDeleted(undefined) },
  );

  const row = (rubric: SavedRubric) => (
    <li key={rubric.id}>
      <Stack gap={0}>
        <Strong>{rubric.name}</Strong>
        <Muted clamp>{rubric.items.map(rubricItemDraft).map(showRubricItem).join(' · ')}</Muted>
      </Stack>
      <Button
        size="small"
        aria-label={`Use ${rubric.name}`}
        onClick={() => onUse(rubric.items.map(rubricItemDraft))}
      >
        Use
      </Button>
      <IconButton
        icon={Trash2}
        label={`Delete ${rubric.name}`}
        busy={remove.isPending}
        onClick={() => remove.run(rubric)}
      />
    </li>
  );
  const undo = deleted && (
    <Button size="small" busy={restore.isPending} onClick={() => restore.run(deleted)}>
      Undo
    </Button>
  );

  return (
    <Dialog title="Saved Rubrics" description="Using one adds a copy of its items." onClose={onClose}>
      <Stack>
        <Loaded query={rubrics} failure="Failed to fetch saved rubrics">
          {(all) =>
            all.length > 0 ? (
              <ul className={styles.saved}>{all.map(row)}</ul>
            ) : (
              <EmptyState title="No saved rubrics yet" description="Write a rubric, and save it for reuse." />
            )
          }
        </Loaded>
        {deleted && (
          <Alert tone="info" action={undo}>
            "{deleted.name}" is deleted. Homework that used it keeps its items.
          </Alert>
        )}
        <FailureAlert error={remove.error ?? restore.error} />
      </Stack>
    </Dialog>
  );
}
