import {
  answer,
  api,
  type Group,
  type GroupProfile,
  type Person,
  type PersonProfile,
} from '@chalkpost/api-client';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

/** A kind of thing that the address can name by its id. `Listed` is what a list already knows of it. */
export interface Kind<Listed, Whole extends Listed = Listed> {
  name: string;
  fetch: (id: string) => Promise<Whole>;
  gone: string;
  failure: string;
}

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

interface Lookup<Subject> {
  /** Shown at once, so that a click opens its dialog with no request. */
  listed?: Subject;
  /** It is not followed, as for a dialog that is about to delete it. */
  once?: boolean;
}

export function useSubject<Subject>(
  kind: Kind<Subject>,
  id: string,
  { listed, once = false }: Lookup<Subject> = {},
): UseQueryResult<Subject> {
  return useQuery({
    queryKey: ['people-groups', kind.name, id, { once }],
    queryFn: () => kind.fetch(id),
    initialData: listed,
    staleTime: once ? 'static' : 0,
    // A form must not start from what was true when it was last open.
    gcTime: 0,
  });
}

export function useProfile<Listed, Whole extends Listed>(
  kind: Kind<Listed, Whole>,
  id: string,
): UseQueryResult<Whole> {
  return useQuery({ queryKey: ['people-groups', kind.name, id, 'profile'], queryFn: () => kind.fetch(id) });
}
