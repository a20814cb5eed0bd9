import { allPages, api, useCommand } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { Button, EmptyState, FailureAlert, IconButton, Loaded, Row } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import { MessageSquareQuote, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import styles from './review.module.css';

interface SavedCommentsProps {
  feedback: string;
  onInsert: (comment: string) => void;
}

export function SavedComments({ feedback, onInsert }: SavedCommentsProps): ReactNode {
  const { notify } = useShell();
  const [unfolded, setUnfolded] = useState(false);
  const comments = useQuery({
    queryKey: ['/saved-comments'],
    queryFn: () => allPages((query) => api.GET('/saved-comments', { params: { query } })),
    enabled: unfolded,
  });
  const save = useCommand(
    (text: string, headers) => api.POST('/saved-comments', { body: { text }, headers }),
    {
      repeatable: true,
      onSuccess: () => notify({ tone: 'success', message: 'Comment saved' }),
    },
  );
  const remove = useCommand(
    (id: string) => api.DELETE('/saved-comments/{id}', { params: { path: { id } } }),
    {
      repeatable: true,
      onSuccess: () => notify({ tone: 'success', message: 'Comment deleted' }),
    },
  );

  const list = (all: { id: string; text: string }[]) => (
    <ul aria-label="Saved comments">
      {all.map(({ id, text }) => (
        <li key={id}>
          <button type="button" className={styles.comment} dir="auto" onClick={() => onInsert(text)}>
            {text}
          </button>
          <IconButton
            icon={Trash2}
            label={`Delete the comment "${text.slice(0, 60)}"`}
            busy={remove.isPending}
            onClick={() => remove.run(id)}
          />
        </li>
      ))}
    </ul>
  );

  return (
    <>
      <Row>
        <Button
          size="small"
          icon={MessageSquareQuote}
          aria-expanded={unfolded}
          onClick={() => setUnfolded(!unfolded)}
        >
          Saved Comments
        </Button>
        <Button
          size="small"
          variant="ghost"
          disabled={!feedback.trim()}
          busy={save.isPending}
          onClick={() => save.run(feedback.trim())}
        >
          Save for Reuse
        </Button>
      </Row>
      <FailureAlert error={save.error ?? remove.error} />
      {unfolded && (
        <div className={styles.comments}>
          <Loaded query={comments} failure="Failed to fetch saved comments">
            {(all) =>
              all.length > 0 ? (
                list(all)
              ) : (
                <EmptyState
                  title="No saved comments yet"
                  description="Write feedback, and save it for reuse."
                />
              )
            }
          </Loaded>
        </div>
      )}
    </>
  );
}
