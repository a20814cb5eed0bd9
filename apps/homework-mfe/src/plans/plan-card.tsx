import type { HomeworkPlan } from '@chalkpost/api-client';
import { counted } from '@chalkpost/contract';
import {
  Badge,
  Button,
  ButtonLink,
  Facts,
  IconButton,
  IconTile,
  Muted,
  SummaryCard,
  useOverlay,
} from '@chalkpost/ui';
import { BookOpen, ListOrdered, Send, Trash2, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { planAddress, planWeeksAddress } from './plan-addresses';

export function PlanCard({ plan }: { plan: HomeworkPlan }): ReactNode {
  const { id, name, description, assignmentCount, groupCount, status } = plan;
  const assigning = useOverlay('assignPlan');
  const deleting = useOverlay('deletePlan');

  return (
    <SummaryCard
      mark={<IconTile icon={ListOrdered} tone="info" />}
      title={name}
      subtitle={status === 'active' ? <Badge tone="success">Active</Badge> : <Badge>Draft</Badge>}
      corner={
        <IconButton
          icon={Trash2}
          label={`Delete ${name}`}
          onClick={() => deleting.open({ deletePlan: id })}
        />
      }
      actions={
        <>
          <Button
            size="small"
            icon={Send}
            disabled={assignmentCount === 0}
            onClick={() => assigning.open({ assignPlan: id })}
          >
            Assign
          </Button>
          <ButtonLink size="small" variant="ghost" to={planWeeksAddress(id)}>
            View Weeks
          </ButtonLink>
          <ButtonLink size="small" variant="ghost" to={planAddress(id)}>
            Edit
          </ButtonLink>
        </>
      }
    >
      {description && <Muted clamp>{description}</Muted>}
      <Facts
        items={[
          [BookOpen, counted(assignmentCount, 'assignment')],
          [Users, counted(groupCount, 'group')],
        ]}
      />
    </SummaryCard>
  );
}
