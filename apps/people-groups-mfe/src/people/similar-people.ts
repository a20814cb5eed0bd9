import { answer, api, type SimilarPerson } from '@chalkpost/api-client';

interface Typed {
  fullName: string;
  email: string;
  externalId?: string;
}

export async function peopleLike(typed: Typed): Promise<SimilarPerson[]> {
  return (await answer(api.GET('/people/similar', { params: { query: typed } }))).items;
}

export function isNamesake(person: Typed, typed: Typed): boolean {
  const isSame = (field: 'fullName' | 'email') =>
    person[field].localeCompare(typed[field], 'en', { sensitivity: 'accent' }) === 0;
  return isSame('fullName') && isSame('email');
}

/** Enough to tell namesakes apart: "Mia Lee (mia@example.com, in 7A)". */
export function described(people: Omit<SimilarPerson, 'likeness'>[]): string {
  const each = people.map(({ fullName, email, groups, archived }) => {
    const names = groups.slice(0, 3).map(({ name }) => name);
    const place = archived ? ', archived' : names.length > 0 ? `, in ${names.join(', ')}` : '';
    return `${fullName} (${email}${place})`;
  });
  return new Intl.ListFormat('en').format(each);
}
