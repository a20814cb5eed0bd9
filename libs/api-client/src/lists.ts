import { api, type Routes } from './client';
import { usePagedQuery, type PagedQuery } from './paged-query';
import type { Activity, Assignment, Group, Instance, Member, Person, Recipient } from './resources';

type Filter<Path extends '/people' | '/groups' | '/assignments' | '/instances' | '/activity'> = Omit<
  NonNullable<Routes[Path]['get']['parameters']['query']>,
  'cursor'
>;

export function usePeople(filter: Filter<'/people'>): PagedQuery<Person> {
  return usePagedQuery('/people', filter, (query) => api.GET('/people', { params: { query } }));
}

export function useGroups(filter: Filter<'/groups'>): PagedQuery<Group> {
  return usePagedQuery('/groups', filter, (query) => api.GET('/groups', { params: { query } }));
}

export function useMembers(id: string): PagedQuery<Member> {
  return usePagedQuery(`/groups/${id}/members`, { limit: 50 }, (query) =>
    api.GET('/groups/{id}/members', { params: { path: { id }, query } }),
  );
}

export function useAssignments(filter: Filter<'/assignments'>): PagedQuery<Assignment> {
  return usePagedQuery('/assignments', filter, (query) => api.GET('/assignments', { params: { query } }));
}

export function useInstances(filter: Filter<'/instances'>): PagedQuery<Instance> {
  return usePagedQuery('/instances', filter, (query) => api.GET('/instances', { params: { query } }));
}

export function useRecipients(id: string): PagedQuery<Recipient> {
  return usePagedQuery(`/instances/${id}/recipients`, { limit: 50 }, (query) =>
    api.GET('/instances/{id}/recipients', { params: { path: { id }, query } }),
  );
}

export function useActivity(filter: Filter<'/activity'>): PagedQuery<Activity> {
  return usePagedQuery('/activity', filter, (query) => api.GET('/activity', { params: { query } }));
}
