import { answer, api, type Assignment, type Instance } from '@chalkpost/api-client';
import { Badge, EmptyState, List, ListRow, Muted, Section, Stack, Strong, useTimes } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { homeworkTypes } from '../editor/homework-types';
import styles from './details.module.css';

const MOST_CHOSEN = 50;

interface OverviewProps {
  assignment: Assignment;
  instances: Instance[];
  /** There are older instances than those loaded, so the counts are lower bounds. */
  partial: boolean;
}

interface Assignee {
  id: string;
  name: string;
  email?: string;
  assignedAt: string;
}

export function Overview({ assignment, instances, partial }: OverviewProps): ReactNode {
  const times = useTimes();
  const standing = instances.filter((instance) => instance.status !== 'canceled');
  const groups = distinct(
    standing.flatMap(({ groups, createdAt }) => groups.map((group) => ({ ...group, assignedAt: createdAt }))),
  );
  const params = { path: { id: assignment.id }, query: { limit: MOST_CHOSEN } };
  const chosen = useQuery({
    queryKey: ['/assignments', assignment.id, 'people'],
    queryFn: () => answer(api.GET('/assignments/{id}/people', { params })),
    enabled: instances.some(({ people }) => people),
  });
  const alone = standing.flatMap(({ person, createdAt }) =>
    person ? [{ ...person, assignedAt: createdAt }] : [],
  );
  const people = distinct(
    [...alone, ...(chosen.data?.items ?? [])].map((one) => ({ ...one, name: one.fullName })),
  );
  const count = ({ length }: Assignee[], more: boolean) => `${length}${more ? '+' : ''}`;

  return (
    <Stack gap={6}>
      <Section
        title="Assignment Details"
        action={assignment.deletedAt && <Badge tone="danger">Deleted</Badge>}
      >
        <dl className={styles.figures}>
          <dt>Type</dt>
          <dd>{assignment.isReusable ? 'Reusable Homework' : 'Quick Assignment'}</dd>
          <dt>Hand-in</dt>
          <dd>{homeworkTypes[assignment.type].name}</dd>
          <dt>Created</dt>
          <dd>{times.date(assignment.createdAt)}</dd>
          <dt>Groups</dt>
          <dd>{count(groups, partial)}</dd>
          <dt>People</dt>
          <dd>{count(people, partial || chosen.isError || Boolean(chosen.data?.nextCursor))}</dd>
        </dl>
      </Section>
      <Assignees title="Assigned Groups" empty="No groups assigned" assignees={groups} />
      <Assignees title="Assigned People" empty="No individuals assigned" assignees={people} />
    </Stack>
  );
}

function Assignees({ title, empty, assignees }: { title: string; empty: string; assignees: Assignee[] }) {
  const times = useTimes();
  return (
    <Section title={title} flush>
      {assignees.length === 0 ? (
        <EmptyState title={empty} />
      ) : (
        <List>
          {assignees.map(({ id, name, email, assignedAt }) => (
            <ListRow key={id}>
              <Strong>{name}</Strong>
              {email && <Muted>{email}</Muted>}
              <Muted>Assigned on {times.date(assignedAt)}</Muted>
            </ListRow>
          ))}
        </List>
      )}
    </Section>
  );
}

function distinct(assignees: Assignee[]) {
  return [...new Map(assignees.map((assignee) => [assignee.id, assignee])).values()];
}
