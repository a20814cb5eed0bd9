import { answer, api, type Run, type RunStep } from '@chalkpost/api-client';
import { skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';

export function useRun(id: string | null): UseQueryResult<Run> {
  return useQuery({
    queryKey: ['/runs', id],
    queryFn: id === null ? skipToken : () => answer(api.GET('/runs/{id}', { params: { path: { id } } })),
  });
}

/** The step that students get when they hand in this one, if there is such a step. */
export function stepWaitingFor(run: Run, { step }: RunStep): RunStep | undefined {
  const next = run.steps.slice(step + 1).find(({ skipped, held }) => !skipped || held);
  return next?.sendDate === null && !next.canceled && run.status !== 'canceled' ? next : undefined;
}
