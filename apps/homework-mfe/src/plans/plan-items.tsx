import type { HomeworkPlan } from '@chalkpost/api-client';
import { limits } from '@chalkpost/contract';
import {
  Badge,
  Button,
  ButtonLink,
  EmptyState,
  IconButton,
  List,
  ListRow,
  Muted,
  Row,
  Section,
  Strong,
  useOverlay,
} from '@chalkpost/ui';
import { ArrowDown, ArrowUp, BookOpen, Pencil, Plus, Trash2 } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useNavigate } from 'react-router';
import { AddExistingDialog } from './add-existing-dialog';
import { itemAddress, newItemAddress } from './plan-addresses';
import { swapped, timingAt, without, type PlanItem } from './plan-text';
import styles from './plans.module.css';
import { describeTiming } from './step-wording';

interface PlanItemsProps {
  plan: HomeworkPlan | undefined;
  items: PlanItem[];
  onChange: (items: PlanItem[]) => void;
}

export function PlanItems({ plan, items, onChange }: PlanItemsProps): ReactNode {
  const navigate = useNavigate();
  const adding = useOverlay('add');
  const list = useRef<HTMLDivElement>(null);
  const deleted = new Set(plan?.steps.flatMap((step) => (step.assignmentDeleted ? step.assignmentId : [])));

  // The focus follows the homework, so that pressing again moves it further.
  function move(place: number, by: 1 | -1) {
    flushSync(() => onChange(swapped(items, place, place + by)));
    const row = list.current?.querySelectorAll('li')[place + by];
    const [up, down] = row?.querySelectorAll('button') ?? [];
    (by < 0 ? [up, down] : [down, up]).find((button) => !button?.disabled)?.focus();
  }

  function add(homework: Pick<PlanItem, 'assignmentId' | 'title'>[]) {
    onChange([...items, ...homework.map((one, place) => ({ ...one, ...timingAt(items.length + place) }))]);
    adding.close();
  }

  const tools = ({ title, assignmentId }: PlanItem, place: number) => (
    <Row gap={1}>
      <IconButton
        icon={ArrowUp}
        label={`Move ${title} up`}
        disabled={place === 0}
        onClick={() => move(place, -1)}
      />
      <IconButton
        icon={ArrowDown}
        label={`Move ${title} down`}
        disabled={place === items.length - 1}
        onClick={() => move(place, 1)}
      />
      <IconButton
        icon={Pencil}
        label={`Edit ${title}`}
        disabled={deleted.has(assignmentId)}
        onClick={() => void navigate(itemAddress(plan?.id, assignmentId, place))}
      />
      <IconButton
        icon={Trash2}
        label={`Delete ${title} from the plan`}
        onClick={() => onChange(without(items, place))}
      />
    </Row>
  );

  return (
    <Section title="Homework in This Plan" flush>
      <div ref={list}>
        {items.length === 0 ? (
          <EmptyState title="No homework yet" description="Write one, or add homework from your list." />
        ) : (
          <List>
            {items.map((item, place) => (
              <ListRow key={place} end={tools(item, place)}>
                <Row>
                  <Strong>{`${place + 1}. ${item.title}`}</Strong>
                  {deleted.has(item.assignmentId) && <Badge tone="danger">Deleted</Badge>}
                </Row>
                <Muted>{describeTiming(item)}</Muted>
              </ListRow>
            ))}
          </List>
        )}
      </div>
      <div className={styles.adding}>
        {items.length < limits.planSteps ? (
          <Row>
            <ButtonLink to={newItemAddress(plan?.id)} icon={Plus}>
              Add Assignment
            </ButtonLink>
            <Button icon={BookOpen} onClick={() => adding.open({ add: '' })}>
              Add Existing Homework
            </Button>
          </Row>
        ) : (
          <Muted>A plan can have at most {limits.planSteps} assignments.</Muted>
        )}
      </div>
      {adding.values.add !== undefined && (
        <AddExistingDialog room={limits.planSteps - items.length} onAdd={add} onClose={adding.close} />
      )}
    </Section>
  );
}
