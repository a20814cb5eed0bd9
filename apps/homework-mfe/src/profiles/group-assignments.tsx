import { counted } from '@chalkpost/contract';
import { Badge, EmptyState, List, Muted, Paged, Section } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { allows } from '../actions/allows';
import { useInstances } from '../details/requests';
import { HandedIn } from '../status/handed-in';
import { StatusBadge } from '../status/status-badge';
import { CancelOverlay } from './cancel-overlay';
import { HomeworkRow } from './homework-row';
import { SentLink } from './sent-link';

export function GroupAssignments({ groupId }: { groupId: string }): ReactNode {
  const instances = useInstances({ groupId, limit: 10 });
  return (
    <Section title="Assignments" action={<SentLink filter={{ group: groupId }} />} flush>
      <Paged
        query={instances}
        failure="Failed to fetch assignments"
        empty={<EmptyState title="No homework yet" />}
      >
        {(items) => (
          <List>
            {items.map((instance) => (
              <HomeworkRow
                key={instance.id}
                instance={instance}
                cancelable={allows(instance, 'cancel')}
                badges={
                  <>
                    <StatusBadge {...instance} undelivered={instance.undeliveredCount > 0} />
                    {instance.toReviewCount > 0 && (
                      <Badge tone="info">{instance.toReviewCount} to review</Badge>
                    )}
                    {instance.undeliveredCount > 0 && instance.status !== 'pending' && (
                      <Badge tone="danger">{instance.undeliveredCount} not delivered</Badge>
                    )}
                  </>
                }
                summary={
                  <>
                    <HandedIn instance={instance} />
                    {instance.groups.length > 1 && (
                      <Muted>
                        Shared with {counted(instance.groups.length - 1, 'other group')}. Only this group is
                        counted here.
                      </Muted>
                    )}
                  </>
                }
              />
            ))}
          </List>
        )}
      </Paged>
      <CancelOverlay holder={{ groupId }} />
    </Section>
  );
}
