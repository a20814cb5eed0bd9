import { answer, api, usePagedQuery } from '@chalkpost/api-client';
import { formatScore, handInAddress, instanceAddress, returnLabels } from '@chalkpost/contract';
import { Badges, List, ListRow, Muted, Paged, Section, Strong, TitleLink, useTimes } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';

/** Shows nothing for someone who has no marks. */
export function PersonMarks({ personId: id }: { personId: string }): ReactNode {
  const times = useTimes();
  const marks = usePagedQuery(`/people/${id}/marks`, { limit: 5 }, (query) =>
    api.GET('/people/{id}/marks', { params: { path: { id }, query } }),
  );
  const { data: totals } = useQuery({
    queryKey: ['/people', id, 'totals'],
    queryFn: () => answer(api.GET('/people/{id}/totals', { params: { path: { id } } })),
  });
  if (!marks.data?.items.length && !marks.error) return null;

  const overall = totals && totals.percent !== null && (
    <span>
      <Strong>{Math.round(totals.percent)}%</Strong>{' '}
      <Muted>overall, {formatScore(totals.points, totals.maxPoints)}</Muted>
    </span>
  );
  return (
    <Section title="Marks" action={overall} flush>
      <Paged query={marks} failure="Failed to load the marks" empty={null}>
        {(items) => (
          <List>
            {items.map((mark) => (
              <ListRow
                key={mark.instanceId}
                end={
                  <>
                    <Badges labels={returnLabels(mark)} />
                    <Strong>{formatScore(mark.score, mark.maxScore)}</Strong>
                    <Muted>{mark.percent === null ? 'No maximum' : `${Math.round(mark.percent)}%`}</Muted>
                  </>
                }
              >
                <TitleLink
                  to={
                    mark.submittedAt
                      ? handInAddress(mark.instanceId, id)
                      : instanceAddress({ id: mark.instanceId, assignmentId: mark.assignmentId })
                  }
                >
                  {mark.title}
                </TitleLink>
                <Muted>Due {times.date(mark.dueDate)}</Muted>
              </ListRow>
            ))}
          </List>
        )}
      </Paged>
    </Section>
  );
}
