import { counted } from '@chalkpost/contract';

const conjunction = new Intl.ListFormat('en-GB');

/** "Mia and Leo", or "Mia, Leo, Zoe and 27 others". */
export function listNames(people: { fullName: string }[]): string {
  const names = people.slice(0, people.length > 4 ? 3 : 4).map(({ fullName }) => fullName);
  const others = people.length - names.length;
  return conjunction.format(others > 0 ? [...names, counted(others, 'other')] : names);
}
