import type { ListedPerson } from '@chalkpost/domain';
import { joinGroups } from './group-lists';

/** A file with exactly these headings is an export, and its names and notes are taken as they are. */
export const exportHeadings = ['Full name', 'Email', 'Groups', 'Guardian email', 'Notes'];

export function rosterRows(people: ListedPerson[]): string[][] {
  return [
    exportHeadings,
    ...people.map(({ fullName, email, groups, guardianEmail, notes }) => [
      fullName,
      email,
      joinGroups(groups),
      guardianEmail ?? '',
      notes ?? '',
    ]),
  ];
}
