import { api, useCommand, type PagedQuery, type Reply } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import {
  Alert,
  Avatar,
  Badge,
  Button,
  Card,
  EmptyState,
  Facts,
  Paged,
  Prose,
  Row,
  SummaryCard,
  useTimes,
} from '@chalkpost/ui';
import { AtSign, Check, Eye, Inbox, Reply as ReplyIcon, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { allows } from '../actions/allows';
import { workKey, workParams } from '../actions/work';
import { ShownFiles } from '../files/shown-files';
import { useReviewOverlay } from '../review/use-review-overlay';
import { HomeworkLink } from './homework-link';
import styles from './submissions.module.css';
import { WholeMessage } from './whole-message';

export function Replies({ replies, areRead }: { replies: PagedQuery<Reply>; areRead: boolean }): ReactNode {
  const description = areRead
    ? 'When someone replies to a homework email, it appears here and is forwarded to you.'
    : 'Replies go straight to your own inbox, since Chalkpost is not set up to read them.';
  return (
    <Paged
      query={replies}
      loading="Loading replies..."
      failure="Failed to fetch replies"
      empty={
        <Card>
          <EmptyState icon={ReplyIcon} title="No replies yet" description={description} />
        </Card>
      }
    >
      {(items) => (
        <div className={styles.replies}>
          {items.map((reply) => (
            <ReplyCard key={`${workKey(reply)}:${reply.id}`} reply={reply} />
          ))}
        </div>
      )}
    </Paged>
  );
}

function ReplyCard({ reply }: { reply: Reply }) {
  const { fullName, from, text, files, receivedAt, isHandIn, failedDmarc } = reply;
  const { notify } = useShell();
  const times = useTimes();
  const { open } = useReviewOverlay();
  const isCounted = allows(reply, 'dismiss-reply');
  const overrule = useCommand(
    (counts: boolean, headers) =>
      api.POST(`/instances/{id}/recipients/{personId}/${counts ? 'accept' : 'dismiss'}-reply`, {
        params: workParams(reply),
        body: { replyId: reply.id },
        headers,
      }),
    {
      repeatable: true,
      onSuccess: (_, counts) =>
        notify({
          tone: 'success',
          message: `This reply ${counts ? 'now counts' : 'no longer counts'} as the hand-in from ${fullName}`,
        }),
      onError: ({ message }) => notify({ tone: 'error', message }),
    },
  );

  return (
    <SummaryCard
      mark={<Avatar name={fullName} />}
      title={fullName}
      subtitle={<HomeworkLink work={reply} />}
      actions={
        <>
          {reply.allowedActions.length > 0 && (
            <Button
              size="small"
              icon={isCounted ? Undo2 : Check}
              busy={overrule.isPending}
              onClick={() => overrule.run(!isCounted)}
            >
              {isCounted ? 'Not a Hand-in' : 'Count as Hand-in'}
            </Button>
          )}
          {isHandIn && (
            <Button size="small" icon={Eye} onClick={() => open(reply)}>
              View Full
            </Button>
          )}
        </>
      }
    >
      <Row>
        {isHandIn ? <Badge tone="success">Counted as hand-in</Badge> : <Badge>Not counted</Badge>}
        <Facts
          items={[
            [AtSign, from],
            [Inbox, times.dateTime(receivedAt)],
          ]}
        />
      </Row>
      {failedDmarc && (
        <Alert tone="warning">
          This failed the mail server’s check of its sender (DMARC), so it may be forged.
          {!isHandIn && ` Count it only if you believe that it is from ${fullName}.`}
        </Alert>
      )}
      {text.trim() && <Prose>{text}</Prose>}
      <ShownFiles files={files} />
      <WholeMessage reply={reply} />
    </SummaryCard>
  );
}
