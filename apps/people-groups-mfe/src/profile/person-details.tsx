import type { Person } from '@chalkpost/api-client';
import { groupAddress } from '@chalkpost/contract';
import { Slot } from '@chalkpost/shell-contract';
import { Badge, Prose, Row, Section, Stack, useTimes } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import styles from './profile.module.css';

export function PersonDetails({ person }: { person: Person }): ReactNode {
  const { groups, externalId, guardianEmail, guardianUnsubscribed, notes, joinedDate } = person;
  const { fullName, unsubscribed, archivedAt } = person;
  const times = useTimes();
  const groupBadges = (
    <Row>
      {groups.map(({ id, name }) => (
        <Link key={id} className={styles.groupLink} to={groupAddress(id)}>
          <Badge tone="success">{name}</Badge>
        </Link>
      ))}
    </Row>
  );

  return (
    <Section
      title="About"
      action={
        !archivedAt && (
          <Slot name="person/actions" input={{ personId: person.id, fullName, unsubscribed }} quiet />
        )
      }
    >
      <dl className={styles.details}>
        <Detail label="Joined">{times.date(joinedDate)}</Detail>
        <Detail label="Groups">{groups.length > 0 ? groupBadges : 'Not in any group'}</Detail>
        {groups.length > 0 && (
          <Detail label="Gradebook">
            <Stack gap={1}>
              {groups.map(({ id, name }) => (
                <Link key={id} to={`/groups/${id}/gradebook`} aria-label={`Gradebook of ${name}`}>
                  {name}
                </Link>
              ))}
            </Stack>
          </Detail>
        )}
        {externalId && <Detail label="Student ID">{externalId}</Detail>}
        {guardianEmail && (
          <Detail label="Guardian">
            <Row>
              {guardianEmail}
              {guardianUnsubscribed && (
                <Badge tone="warning" title="They get no copies until they undo that">
                  Unsubscribed
                </Badge>
              )}
            </Row>
          </Detail>
        )}
        {notes && (
          <Detail label="Notes">
            <Prose>{notes}</Prose>
          </Detail>
        )}
      </dl>
    </Section>
  );
}

function Detail({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}
