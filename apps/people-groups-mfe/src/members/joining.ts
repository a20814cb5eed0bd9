import { answer, api, type CommandHeaders, type Group, type Person } from '@chalkpost/api-client';
import type { ReactNode } from 'react';

export interface MemberFormProps {
  group: Group;
  sendOpenHomework: boolean;
  onAdded: (fullName: string) => void;
  onCancel: () => void;
  children: ReactNode;
}

export interface Joining {
  person: { fullName: string; email: string; id?: string };
  sendOpenHomework: boolean;
}

/** Creates the person first if they have no id. One key serves both steps, since a key is per route. */
export async function join(group: Group, joining: Joining, headers: CommandHeaders): Promise<void> {
  const { id, fullName, email } = joining.person;
  const personId = id ?? (await answer(api.POST('/people', { body: { fullName, email }, headers }))).id;
  await api.POST('/groups/{id}/members', {
    params: { path: { id: group.id } },
    body: { personId, sendOpenHomework: joining.sendOpenHomework },
    headers,
  });
}

export async function peopleAt(email: string): Promise<Person[]> {
  return (await answer(api.GET('/people', { params: { query: { email } } }))).items;
}

export function isMember(person: Person, group: Group): boolean {
  return person.groups.some(({ id }) => id === group.id);
}

export function hasName(person: Person, fullName: string): boolean {
  return person.fullName.localeCompare(fullName, 'en', { sensitivity: 'accent' }) === 0;
}
