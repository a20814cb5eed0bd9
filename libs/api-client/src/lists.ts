import { api, type Routes } from './client';
import { usePagedQuery, type PagedQuery } from './paged-query';
import type {
  Activity,
  Assignment,
  Decision,
  DeletedPerson,
  Group,
  HomeworkPlan,
  Instance,
  Mail,
  Member,
  NamedInsight,
  Person,
  PersonHomework,
  Recipient,
  Reply,
  Run,
  RunProgress,
  SlippingPerson,
  Submission,
} from './resources';

type Listed =
  | '/people'
  | '/people/deleted'
  | '/groups'
  | '/assignments'
  | '/instances'
  | '/runs'
  | '/activity'
  | '/mails'
  | '/submissions'
  | `/insights/${'groups' | 'people' | 'slipping'}`;

type Filter<Path extends Listed> = Omit<NonNullable<Routes[Path]['get']['parameters']['query']>, 'cursor'>;

export function usePeople(filter: Filter<'/people'>): PagedQuery<Person> {
  return usePagedQuery('/people', filter, (query) => api.GET('/people', { params: { query } }));
}

export function useDeletedPeople(filter: Filter<'/people/deleted'>): PagedQuery<DeletedPerson> {
  return usePagedQuery('/people/deleted', filter, (query) =>
    api.GET('/people/deleted', { params: { query } }),
  );
}

export function usePersonHomework(id: string): PagedQuery<PersonHomework> {
  return usePagedQuery(`/people/${id}/homework`, { limit: 10 }, (query) =>
    api.GET('/people/{id}/homework', { params: { path: { id }, query } }),
  );
}

export function useGroups(filter: Filter<'/groups'>): PagedQuery<Group> {
  return usePagedQuery('/groups', filter, (query) => api.GET('/groups', { params: { query } }));
}

export function useMembers(id: string, filter: { search?: string; limit?: number } = {}): PagedQuery<Member> {
  return usePagedQuery(`/groups/${id}/members`, { limit: 50, ...filter }, (query) =>
    api.GET('/groups/{id}/members', { params: { path: { id }, query } }),
  );
}

export function useAssignments(filter: Filter<'/assignments'>): PagedQuery<Assignment> {
  return usePagedQuery('/assignments', filter, (query) => api.GET('/assignments', { params: { query } }));
}

export function useInstances(filter: Filter<'/instances'>): PagedQuery<Instance> {
  return usePagedQuery('/instances', filter, (query) => api.GET('/instances', { params: { query } }));
}

export function useRecipients(id: string, filter: { undelivered?: boolean }): PagedQuery<Recipient> {
  return usePagedQuery(`/instances/${id}/recipients`, { limit: 50, ...filter }, (query) =>
    api.GET('/instances/{id}/recipients', { params: { path: { id }, query } }),
  );
}

export function usePlans(): PagedQuery<HomeworkPlan> {
  return usePagedQuery('/plans', {}, (query) => api.GET('/plans', { params: { query } }));
}

export function useRuns(filter: Filter<'/runs'>): PagedQuery<Run> {
  return usePagedQuery('/runs', filter, (query) => api.GET('/runs', { params: { query } }));
}

export function useDecisions(): PagedQuery<Decision> {
  return usePagedQuery('/decisions', { limit: 5 }, (query) => api.GET('/decisions', { params: { query } }));
}

export function useRunProgress(id: string): PagedQuery<RunProgress> {
  return usePagedQuery(`/runs/${id}/progress`, { limit: 100 }, (query) =>
    api.GET('/runs/{id}/progress', { params: { path: { id }, query } }),
  );
}

export function useMails(filter: Filter<'/mails'>): PagedQuery<Mail> {
  return usePagedQuery('/mails', filter, (query) => api.GET('/mails', { params: { query } }));
}

export function useSubmissions(filter: Filter<'/submissions'>): PagedQuery<Submission> {
  return usePagedQuery('/submissions', filter, (query) => api.GET('/submissions', { params: { query } }));
}

export function usePending(filter: { missed: boolean }): PagedQuery<Recipient> {
  return usePagedQuery('/submissions/pending', filter, (query) =>
    api.GET('/submissions/pending', { params: { query } }),
  );
}

export function useReplies(): PagedQuery<Reply> {
  return usePagedQuery('/replies', {}, (query) => api.GET('/replies', { params: { query } }));
}

export function useActivity(filter: Filter<'/activity'>): PagedQuery<Activity> {
  return usePagedQuery('/activity', filter, (query) => api.GET('/activity', { params: { query } }));
}

export function useGroupInsights(filter: Filter<'/insights/groups'>): PagedQuery<NamedInsight> {
  return usePagedQuery('/insights/groups', filter, (query) =>
    api.GET('/insights/groups', { params: { query } }),
  );
}

export function usePersonInsights(filter: Filter<'/insights/people'>): PagedQuery<NamedInsight> {
  return usePagedQuery('/insights/people', filter, (query) =>
    api.GET('/insights/people', { params: { query } }),
  );
}

export function useSlipping(filter: Filter<'/insights/slipping'>): PagedQuery<SlippingPerson> {
  return usePagedQuery('/insights/slipping', filter, (query) =>
    api.GET('/insights/slipping', { params: { query } }),
  );
}
