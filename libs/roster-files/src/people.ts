import {
  formatCount,
  identityOf,
  isLongerThan,
  limits,
  storable,
  TooLarge,
  type ListedPerson,
} from '@chalkpost/domain';
import { addressIn, nameBeside } from './addresses';
import type { ColumnUse } from './columns/column-uses';
import { isOtherThanStudent } from './columns/headings';
import { tooManyPeople, type Row } from './formats/rows';
import { isPlaceholder, splitGroups } from './group-lists';
import { firstNameFirst, nameFrom, tidy } from './names';

export interface SkippedRow {
  row: number;
  reason: string;
}

export interface Listing {
  people: ListedPerson[];
  skipped: SkippedRow[];
}

const nameUses: ColumnUse[] = ['fullName', 'exactName', 'firstName', 'lastName'];
const MOST_MEMBERSHIPS = 10 * limits.rosterPeople;

/** The cells of one row that have a use and are not empty. */
type Cells = (use: ColumnUse) => string[];

/** `verbatim` keeps the spacing of names and notes. A person who is listed once for each group gets them all. */
export function peopleIn(rows: Row[], uses: ColumnUse[], verbatim: boolean): Listing {
  const found = new Map<string, { row: number; person: ListedPerson }>();
  const skipped: SkippedRow[] = [];
  let memberships = 0;
  for (const { number: row, cells } of rows) {
    const person = personIn(
      (use) => cells.filter((cell, index) => uses[index] === use && cell.trim() !== ''),
      verbatim,
    );
    if (typeof person === 'string') {
      skipped.push({ row, reason: person });
      continue;
    }
    if ((memberships += person.groups.length) > MOST_MEMBERSHIPS)
      throw new TooLarge(
        `A roster file can put people in groups at most ${formatCount(MOST_MEMBERSHIPS)} times`,
      );
    const earlier = found.get(identityOf(person));
    if (!earlier) found.set(identityOf(person), { row, person });
    else if (!addTo(earlier.person, person))
      skipped.push({ row, reason: `The same name and address as in row ${earlier.row}` });
    if (found.size > limits.rosterPeople) throw tooManyPeople();
  }
  return { people: [...found.values()].map(({ person }) => person), skipped };
}

/** Gives the reason instead, if the row is to be skipped. */
function personIn(cells: Cells, verbatim: boolean): ListedPerson | string {
  const role = cells('role').find(isOtherThanStudent);
  if (role) return `The role is ${quoted(role)}, and not student`;

  if (nameUses.some((use) => cells(use).some((cell) => /[\r\n]/.test(cell) && cell.includes('@'))))
    return 'The name runs on into the rows after it. Look for a stray quotation mark (").';

  const [addressCell, email] = firstAddress(cells('email'));
  const name = nameIn(cells, verbatim) || firstNameFirst(tidy(nameBeside(addressCell ?? '')));
  if (!addressCell) return name ? `${quoted(name)} has no e-mail address` : 'There is no e-mail address';
  if (!email) return `${quoted(addressCell)} is not a valid e-mail address`;
  const [guardianCell, guardianEmail = null] = firstAddress(cells('guardianEmail'));
  if (guardianCell && !guardianEmail) return `The guardian’s address ${quoted(guardianCell)} is not valid`;

  const unnamed = name === '' || (!verbatim && name.toLowerCase() === email.toLowerCase());
  const fullName = unnamed ? nameFrom(email) : name;
  if (isLongerThan(fullName, limits.name)) return `The name is longer than ${limits.name} characters`;
  if (!verbatim && fullName.includes('\uFFFD'))
    return `${quoted(fullName)} has a letter that this encoding cannot read`;

  const notes = cells('notes')
    .map((note) => (verbatim ? note : note.replace(/\r\n?/g, '\n').trim()))
    .join('\n');
  if (isLongerThan(notes, limits.text))
    return `The notes are longer than ${formatCount(limits.text)} characters`;
  const groups = groupsIn(cells('groups'));
  if (typeof groups === 'string') return groups;
  return storable({
    fullName,
    email,
    guardianEmail,
    notes: notes || null,
    groups,
    ...(unnamed && { unnamed }),
  });
}

function firstAddress(cells: string[]): [cell?: string, address?: string] {
  const cell = cells.find(addressIn) ?? cells.find((found) => !isPlaceholder(found));
  return [cell, cell && addressIn(cell)];
}

function nameIn(cells: Cells, verbatim: boolean): string {
  const [exact] = cells('exactName');
  if (exact) return verbatim ? exact.trim() : tidy(exact);
  const parts = [...cells('firstName'), ...cells('middleName'), ...cells('lastName')];
  const [whole] = cells('fullName');
  const hasBothParts = cells('firstName').length > 0 && cells('lastName').length > 0;
  return whole && !hasBothParts ? firstNameFirst(tidy(whole)) : tidy(parts.join(' '));
}

function groupsIn(cells: string[]): string[] | string {
  const tooMany = `There are more than ${limits.groupsAtOnce} groups`;
  if (cells.some((cell) => cell.length > limits.text)) return tooMany;
  const groups = [...new Set(cells.flatMap(splitGroups))];
  if (groups.length > limits.groupsAtOnce) return tooMany;
  const isTooLong = groups.some((group) => isLongerThan(group, limits.name));
  return isTooLong ? `A group’s name is longer than ${limits.name} characters` : groups;
}

/** Whether the later row told anything new. */
function addTo(person: ListedPerson, { groups, guardianEmail, notes }: ListedPerson): boolean {
  const known = new Set(person.groups);
  const more = groups.filter((group) => !known.has(group)).slice(0, limits.groupsAtOnce - known.size);
  const tells =
    more.length > 0 || Boolean((guardianEmail && !person.guardianEmail) || (notes && !person.notes));
  person.groups.push(...more);
  person.guardianEmail ??= guardianEmail;
  person.notes ??= notes;
  return tells;
}

function quoted(cell: string): string {
  const text = tidy(cell.slice(0, 200));
  return `"${storable(text.length > 60 ? `${text.slice(0, 60)}…` : text)}"`;
}
