import { answer, api, type FileInfo, type Reply } from '@chalkpost/api-client';
import { limits } from '@chalkpost/contract';
import { Alert, Button, Loaded, Muted, Prose, Row, Strong } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import { ChevronUp, MailOpen } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { workKey, type WorkName } from '../actions/work';
import { Downloads } from '../files/file-rows';
import styles from './submissions.module.css';

/** The message as it came, unfolded in place, since a hand-in is already shown in a dialog. */
export function WholeMessage({ reply: { original, noRoomForOriginal } }: { reply: Reply }): ReactNode {
  const [unfolded, setUnfolded] = useState(false);
  if (noRoomForOriginal)
    return <Muted>There was no room for the whole message. It is in the inbox that gets the replies.</Muted>;
  if (!original) return null;
  if (original.removed) return <Muted>The whole message has been removed from the storage.</Muted>;
  return (
    <>
      <Row>
        <Button
          size="small"
          icon={unfolded ? ChevronUp : MailOpen}
          aria-expanded={unfolded}
          // The second click of a double click would fold it again.
          onClick={({ detail }) => detail < 2 && setUnfolded(!unfolded)}
        >
          Whole Message
        </Button>
      </Row>
      {unfolded && <Unfolded original={original} />}
    </>
  );
}

/** For a hand-in, which knows only the id of the reply that brought it. */
export function WholeMessageOf({ work, replyId }: { work: WorkName; replyId: string }): ReactNode {
  // One page holds all the replies that a recipient's budget allows.
  const query = { instanceId: work.instanceId, personId: work.personId, limit: limits.pageSize };
  const { data } = useQuery({
    queryKey: ['/replies', 'of', workKey(work)],
    queryFn: () => answer(api.GET('/replies', { params: { query } })),
  });
  const reply = data?.items.find(({ id }) => id === replyId);
  return reply && <WholeMessage key={reply.id} reply={reply} />;
}

function Unfolded({ original }: { original: FileInfo }) {
  const { id } = original;
  const message = useQuery({
    queryKey: ['/originals', id],
    queryFn: () => answer(api.GET('/originals/{id}', { params: { path: { id } } })),
    staleTime: 'static',
    gcTime: 0,
  });
  return (
    <section className={styles.whole} aria-label="Whole message">
      <Loaded query={message} failure="Failed to load the message">
        {({ heading, text, formattedText, fileNames, isCut }) => (
          <>
            <div className={styles.heading}>
              <Prose>{[heading, ...fileNames.map((name) => `File: ${name}`)].join('\n').trim()}</Prose>
            </div>
            {isCut && (
              <Alert tone="warning">This is too long to show in full. The download has it all.</Alert>
            )}
            <Prose>{text}</Prose>
            {formattedText && (
              <details>
                <summary>
                  <Strong>Text of the formatted version</Strong>
                </summary>
                <Prose>{formattedText}</Prose>
              </details>
            )}
          </>
        )}
      </Loaded>
      <Downloads files={[original]} />
      <Muted>Keep the download to yourself: with the link in it, anyone can hand in as this student.</Muted>
    </section>
  );
}
