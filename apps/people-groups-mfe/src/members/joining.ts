import { answer, api, type Group, type Person } from '@chalkpost/api-client';
import type { Draft } from '@chalkpost/ui';
import type { ReactNode } from 'react';

export interface MemberValues {
  fullName: string;
  email: string;
  sendOpenHomework: boolean;
}

export interface MemberFormProps {
  group: Group;
  draft: Draft<MemberValues>;
  onClose: () => void;
  children: ReactNode;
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
