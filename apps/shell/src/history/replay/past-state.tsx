import type { ReplayedState } from '@chalkpost/api-client';
import { counted } from '@chalkpost/contract';
import {
  Alert,
  Card,
  EmptyState,
  List,
  ListRow,
  Muted,
  Section,
  Stack,
  Strong,
  useTimes,
} from '@chalkpost/ui';
import { Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { FoldingRow } from './folding-row';
import { PastInstance } from './past-instance';
import { IncrementalList } from './incremental-list';
import styles from './replay.module.css';

/** `children` offer older homework. */
export function PastState({ state, children }: { state: ReplayedState; children: ReactNode }): ReactNode {
  const { at, cutShort, people, groups, assignments, instances } = state;
  const times = useTimes();
  const isEmpty =
    !state.nextCursor && [people, groups, assignments, instances].every((list) => list.length === 0);

  return (
    <Stack>
      {cutShort && <Alert tone="info">That moment has not come yet, so this is the present.</Alert>}
      <p role="status">
        <Strong>As it was on {times.dateTime(at, { seconds: true })}:</Strong>{' '}
        {counted(people.length, 'person', 'people')} and {counted(groups.length, 'group')}
      </p>
      {isEmpty ? (
        <Card flush>
          <EmptyState
            icon={Hourglass}
            title="Nothing here"
            description="There were no people, groups or homework at this moment."
          />
        </Card>
      ) : (
        <div className={styles.columns}>
          <Stack>
            <Homework state={state} />
            {children}
          </Stack>
          <Stack>
            <Roster state={state} />
          </Stack>
        </div>
      )}
    </Stack>
  );
}

function Homework({ state: { instances, assignments, nextCursor } }: { state: ReplayedState }) {
  const notYet = nextCursor && 'None among the newest';
  return (
    <>
      <Section title="Sent and Scheduled" flush>
        {instances.length === 0 ? (
          <EmptyState title={notYet ?? 'Nothing had been assigned'} />
        ) : (
          <List label="Sent and Scheduled">
            {instances.map((instance) => (
              <PastInstance key={instance.id} instance={instance} />
            ))}
          </List>
        )}
      </Section>
      <Section title="Homework" flush>
        <IncrementalList label="Homework" items={assignments} empty={notYet ?? 'No homework'}>
          {({ id, title }) => <ListRow key={id}>{title}</ListRow>}
        </IncrementalList>
      </Section>
    </>
  );
}

function Roster({ state: { groups, people } }: { state: ReplayedState }) {
  return (
    <>
      <Section title="Groups" flush>
        <IncrementalList label="Groups" items={groups} empty="No groups">
          {({ id, name, memberCount, archived }) => (
            <FoldingRow
              key={id}
              title={name}
              detail={counted(memberCount, 'member') + (archived ? ', archived' : '')}
            >
              {() => (
                <People
                  label={`Members of ${name}`}
                  people={people.filter(({ groupIds }) => groupIds.includes(id))}
                />
              )}
            </FoldingRow>
          )}
        </IncrementalList>
      </Section>
      <Section title="People" flush>
        <People label="People" people={people} />
      </Section>
    </>
  );
}

function address(email: string, unsubscribed: boolean) {
  return unsubscribed ? `${email} (unsubscribed)` : email;
}

function People({ label, people }: { label: string; people: ReplayedState['people'] }) {
  return (
    <IncrementalList label={label} items={people} empty="Nobody">
      {({ id, fullName, email, unsubscribed, guardianEmail, guardianUnsubscribed, archived }) => (
        <ListRow key={id}>
          {archived ? `${fullName} (archived)` : fullName}
          <Muted>{address(email, unsubscribed)}</Muted>
          {guardianEmail && <Muted>Guardian: {address(guardianEmail, guardianUnsubscribed)}</Muted>}
        </ListRow>
      )}
    </IncrementalList>
  );
}
