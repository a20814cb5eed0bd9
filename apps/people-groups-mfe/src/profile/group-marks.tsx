import { answer, api } from '@chalkpost/api-client';
import { instanceAddress } from '@chalkpost/contract';
import { List, Loaded, Muted, Section, Strong, TitleLink } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import styles from './profile.module.css';

const MOST_SHOWN = 5;

/** The group's result in its latest homework. It shows nothing if none of that has marks. */
export function GroupMarks({ groupId }: { groupId: string }): ReactNode {
  const query = useQuery({
    queryKey: ['/gradebook', groupId, 'latest marks'],
    queryFn: () =>
      answer(api.GET('/gradebook', { params: { query: { groupId, homeworkLimit: 20, limit: 1 } } })),
    select: ({ homework }) =>
      homework
        .flatMap(({ totals: { percent }, ...column }) => (percent === null ? [] : { ...column, percent }))
        .slice(0, MOST_SHOWN),
  });
  if (!query.data?.length && !query.error) return null;

  return (
    <Section title="Marks" action={<Muted>Whole group</Muted>} flush>
      <Loaded query={query} failure="Failed to load the marks">
        {(columns) => (
          <List>
            {columns.map(({ instanceId: id, assignmentId, title, percent }) => (
              <li key={id} className={styles.mark}>
                <TitleLink to={instanceAddress({ id, assignmentId })}>{title}</TitleLink>
                <Strong>{Math.round(percent)}%</Strong>
              </li>
            ))}
          </List>
        )}
      </Loaded>
    </Section>
  );
}
