import { api, usePagedQuery, type HomeworkPlan, type PagedQuery } from '@chalkpost/api-client';

export function usePlans(): PagedQuery<HomeworkPlan> {
  return usePagedQuery('/plans', {}, (query) => api.GET('/plans', { params: { query } }));
}
