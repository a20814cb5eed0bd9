import { answer, api, type Group, type SimilarPerson } from '@chalkpost/api-client';
import type { Draft } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { peopleLike } from '../people/similar-people';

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

export type Known = Omit<SimilarPerson, 'likeness'>;

/** Everybody at the address, and then those whose name is alike. */
export async function peopleResembling({
  fullName,
  email,
}: Pick<Known, 'fullName' | 'email'>): Promise<Known[]> {
  const [{ items }, alike] = await Promise.all([
    answer(api.GET('/people', { params: { query: { email } } })),
    peopleLike({ fullName, email }),
  ]);
  return [
    ...items.map((person) => ({ ...person, archived: false })),
    ...alike.filter((person) => !items.some(({ id }) => id === person.id)),
  ];
}

export function isMember(person: Pick<Known, 'groups'>, group: Group): boolean {
  return person.groups.some(({ id }) => id === group.id);
}
