import type { ListedPerson } from '../import-list.rules';
import type { ColumnUse } from './columns/column-uses';
import { joinGroups } from './group-lists';

const columns: [heading: string, use: ColumnUse][] = [
  ['Full name', 'exactName'],
  ['Email', 'email'],
  ['Groups', 'groups'],
  ['Guardian email', 'guardianEmail'],
  ['Notes', 'notes'],
  ['Student ID', 'externalId'],
  ['Unsubscribed', 'unsubscribed'],
  ['Guardian unsubscribed', 'guardianUnsubscribed'],
];
/** Older exports end after the notes. */
const FEWEST_COLUMNS = 5;

/** The uses of the columns if these are the headings of an export, whose names and notes are taken as they are. */
export function exportUses(cells: string[]): ColumnUse[] | undefined {
  const headings = cells.slice(0, cells.findLastIndex((cell) => cell !== '') + 1);
  const isExport =
    headings.length >= FEWEST_COLUMNS && headings.every((heading, index) => heading === columns[index]?.[0]);
  return isExport ? columns.slice(0, headings.length).map(([, use]) => use) : undefined;
}

export function rosterRows(people: ListedPerson[]): string[][] {
  return [
    columns.map(([heading]) => heading),
    ...people.map((person) => [
      person.fullName,
      person.email,
      joinGroups(person.groups),
      person.guardianEmail ?? '',
      person.notes ?? '',
      person.externalId ?? '',
      person.unsubscribed ? 'yes' : 'no',
      person.guardianUnsubscribed ? 'yes' : 'no',
    ]),
  ];
}
