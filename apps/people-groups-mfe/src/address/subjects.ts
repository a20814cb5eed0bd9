import {
  answer,
  api,
  type Group,
  type GroupProfile,
  type Person,
  type PersonProfile,
} from '@chalkpost/api-client';
import type { Kind } from '@chalkpost/ui';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

export const groups: Kind<Group, GroupProfile> = {
  name: 'group',
  fetch: (id) => answer(api.GET('/groups/{id}', { params: { path: { id } } })),
  gone: 'Group not found or already deleted',
  failure: 'Failed to find group',
};

export const people: Kind<Person, PersonProfile> = {
  name: 'person',
  fetch: (id) => answer(api.GET('/people/{id}', { params: { path: { id } } })),
  gone: 'Person not found or already deleted',
  failure: 'Failed to load student profile',
};

export function useProfile<Listed, Whole extends Listed>(
  kind: Kind<Listed, Whole>,
  id: string,
): UseQueryResult<Whole> {
  return useQuery({ queryKey: [kind.name, id, 'profile'], queryFn: () => kind.fetch(id) });
}
