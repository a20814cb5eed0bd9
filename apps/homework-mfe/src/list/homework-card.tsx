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
import { TagBadges } from '../tags/tag-badges';
import { detailsAddress, editAddress, sendAddress } from './homework-addresses';
import { HomeworkMenu } from './homework-menu';
import { KeepButton } from './keep-button';
import styles from './library.module.css';

export function HomeworkCard({ assignment }: { assignment: Assignment }): ReactNode {
  const { id, title, excerpt, type, questionCount, maxScore, createdAt } = assignment;
  const { isReusable, tags, lastSentAt, lastSentTo } = assignment;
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
        isReusable && (
          <div className={styles.corner}>
            <HomeworkMenu assignment={assignment} on="card" />
            <IconButton
              icon={Trash2}
              label={`Delete ${title}`}
              onClick={() => deleting.open({ delete: id })}
            />
          </div>
        )
      }
      actions={
        <>
          {isReusable ? (
            <Button size="small" icon={Send} onClick={() => assigning.open({ assign: id })}>
              Assign
            </Button>
          ) : (
            <ButtonLink size="small" icon={Send} to={sendAddress(assignment)}>
              Send Again
            </ButtonLink>
          )}
          <ButtonLink size="small" variant="ghost" to={detailsAddress(assignment)}>
            View Details
          </ButtonLink>
          {isReusable ? (
            <ButtonLink size="small" variant="ghost" to={editAddress(assignment)}>
              Edit
            </ButtonLink>
          ) : (
            <KeepButton assignmentId={id} size="small" variant="ghost" />
          )}
        </>
      }
    >
      <Muted clamp>{excerpt}</Muted>
      <Facts items={facts} />
      {lastSentAt && (
        <Muted>{`Last sent${lastSentTo ? ` to ${lastSentTo}` : ''} on ${times.date(lastSentAt)}`}</Muted>
      )}
      <TagBadges tags={tags} />
    </SummaryCard>
  );
}
