import { formatCount, isLongerThan, isSameAddress, limits } from '@chalkpost/contract';
import { storable, TooLarge } from '@chalkpost/rules';
import { identityOf } from '../../roster/roster.rules';
import type { ListedPerson, UnreadPerson } from '../import-list.rules';
import { addressIn, nameBeside } from './addresses';
import type { ColumnUse } from './columns/column-uses';
import { otherRoles } from './columns/roles';
import { tooManyPeople, type Row } from './formats/rows';
import { isPlaceholder, splitGroups, splitKeepingCommas, splitKeepingDivisions } from './group-lists';
import { firstNameFirst, nameFrom, tidy } from './names';
import { isPlainlyMistypedAddress, isPlainlyName, runsOn } from './secrets';

interface RowNote {
  row: number;
  reason: string;
}

export interface Listing {
  people: ListedPerson[];
  skipped: RowNote[];
  /** Cells that could not be used, of people who are listed all the same. */
  leftOut: RowNote[];
  /** The people whom the skipped rows may mean, so that a sync does not remove them. It is never shown. */
  unread: UnreadPerson[];
}

interface Found {
  row: number;
  person: ListedPerson;
}

const nameUses: ColumnUse[] = ['fullName', 'exactName', 'firstName', 'lastName'];
const addedByLaterRows = [
  'guardianEmail',
  'notes',
  'externalId',
  'unsubscribed',
  'guardianUnsubscribed',
] as const;
const MOST_MEMBERSHIPS = 10 * limits.rosterPeople;

/** The cells of one row that have a use and are not empty. */
type Cells = (use: ColumnUse) => string[];

/** `verbatim` keeps the spacing of names and notes. A person who is listed once for each group gets them all. */
export function peopleIn(
  rows: Row[],
  uses: ColumnUse[],
  verbatim: boolean,
  slipped = new Set<Row>(),
): Listing {
  const found = new Map<string, Found>();
  const skipped: RowNote[] = [];
  const leftOut: RowNote[] = [];
  const unread: UnreadPerson[] = [];
  let memberships = 0;
  const notStudents = otherRoles(
    rows.flatMap((row) => cellsOf(row, uses)('role')).filter((role) => !isPlaceholder(role)),
  );
  for (const read of rows) {
    const row = read.number;
    const cells = cellsOf(read, uses);
    const person = slipped.has(read)
      ? 'The cells do not line up with the headings. Look for a stray separator or quotation mark (").'
      : (otherRoleIn(cells('role'), notStudents) ??
        personIn(cells, verbatim, (reason) => leftOut.push({ row, reason })));
    if (typeof person === 'string') {
      skipped.push({ row, reason: person });
      unread.push(tracesIn(cells, slipped.has(read) ? read.cells : cells('email')));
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
  leftOut.push(...dropSharedIds([...found.values()]));
  leftOut.sort((one, other) => one.row - other.row);
  return { people: [...found.values()].map(({ person }) => person), skipped, leftOut, unread };
}

function tracesIn(cells: Cells, addressCells: string[]): UnreadPerson {
  const short: Cells = (use) => cells(use).map((cell) => cell.slice(0, 2 * limits.name));
  const [, email = ''] = firstAddress(addressCells);
  const name = nameIn(short, false);
  return { fullName: isPlainlyName(name) ? name : '', email, externalId: short('externalId')[0]?.trim() };
}

function cellsOf({ cells }: Row, uses: ColumnUse[]): Cells {
  return (use) => cells.filter((cell, index) => uses[index] === use && cell.trim() !== '');
}

function otherRoleIn(roles: string[], notStudents: Set<string>): string | undefined {
  const role = roles.find((found) => notStudents.has(found));
  if (!role) return undefined;
  return isPlainlyName(role.trim())
    ? `The role is ${quoted(role)}, and not student`
    : 'The role is not student';
}

/** An id that two people have would make one of them the other at the next import. */
function dropSharedIds(found: Found[]): RowNote[] {
  const holders = new Map<string, number>();
  const keyOf = ({ externalId }: ListedPerson): string => externalId?.toLowerCase() ?? '';
  for (const { person } of found) holders.set(keyOf(person), (holders.get(keyOf(person)) ?? 0) + 1);
  return found.flatMap(({ row, person }) => {
    if (!person.externalId || holders.get(keyOf(person)) === 1) return [];
    const reason = `The ID ${quoted(person.externalId)} is also somebody else’s, so ${quoted(person.fullName)} is listed without it`;
    delete person.externalId;
    return { row, reason };
  });
}

/** Returns the reason instead of a person if the row is to be skipped. */
function personIn(
  cells: Cells,
  verbatim: boolean,
  leaveOut: (reason: string) => void,
): ListedPerson | string {
  if (nameUses.some((use) => cells(use).some(runsOn)))
    return 'The name runs on into the rows after it. Look for a stray quotation mark (").';

  const own = firstAddress(cells('email'));
  const [addressCell, email] = own[0] ? own : firstAddress(cells('username').filter(addressIn));
  const name = nameIn(cells, verbatim) || firstNameFirst(tidy(nameBeside(addressCell ?? '')));
  const who = isPlainlyName(name) ? quoted(name) : undefined;
  if (!addressCell) return who ? `${who} has no e-mail address` : 'There is no e-mail address';
  if (!email) {
    if (isPlainlyMistypedAddress(addressCell)) return `${quoted(addressCell)} is not a valid e-mail address`;
    return who ? `${who} has no valid e-mail address` : 'There is no valid e-mail address';
  }
  const [guardianCell, guardianEmail = null] = firstAddress(cells('guardianEmail'));

  const unnamed = name === '' || (!verbatim && isSameAddress(name, email));
  const fullName = unnamed ? nameFrom(email) : name;
  if (isLongerThan(fullName, limits.name)) return `The name is longer than ${limits.name} characters`;
  if (!verbatim && fullName.includes('\uFFFD'))
    return `${who ?? 'The name'} has a letter that this encoding cannot read`;

  const notes = cells('notes')
    .map((note) => (verbatim ? note : note.replace(/\r\n?/g, '\n').trim()))
    .join('\n');
  if (isLongerThan(notes, limits.text))
    return `The notes are longer than ${formatCount(limits.text)} characters`;
  const groups = groupsIn(cells, verbatim);
  if (typeof groups === 'string') return groups;

  const without = (fault: string): void => leaveOut(`${fault}, so ${quoted(fullName)} is listed without it`);
  if (guardianCell && !guardianEmail) {
    const which = isPlainlyMistypedAddress(guardianCell) ? ` ${quoted(guardianCell)}` : '';
    without(`The guardian’s address${which} is not valid`);
  }
  const externalId = idIn(cells('externalId'), verbatim, without);
  const unsubscribed = answerIn(cells('unsubscribed'), without);
  const guardianUnsubscribed = answerIn(cells('guardianUnsubscribed'), without);
  return storable({
    fullName,
    email,
    guardianEmail,
    notes: notes || null,
    groups,
    ...(unnamed && { unnamed }),
    ...(externalId && { externalId }),
    ...(unsubscribed !== undefined && { unsubscribed }),
    ...(guardianUnsubscribed !== undefined && { guardianUnsubscribed }),
  });
}

function idIn([cell]: string[], verbatim: boolean, without: (fault: string) => void): string | undefined {
  if (!cell || (!verbatim && isPlaceholder(cell))) return undefined;
  const id = verbatim ? cell.trim() : tidy(cell);
  if (isLongerThan(id, limits.name)) without(`The ID is longer than ${limits.name} characters`);
  else if (/^\d[.,]\d+E\+\d+$/i.test(id)) without(`A spreadsheet has rounded the ID ${quoted(id)}`);
  else return id;
  return undefined;
}

function answerIn([cell]: string[], without: (fault: string) => void): boolean | undefined {
  if (!cell || isPlaceholder(cell)) return undefined;
  if (/^(yes|y|true|1|x)$/i.test(cell.trim())) return true;
  if (/^(no|n|false|0)$/i.test(cell.trim())) return false;
  without('Unsubscribed is neither yes nor no');
  return undefined;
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

function groupsIn(cells: Cells, verbatim: boolean): string[] | string {
  const tooMany = `There are more than ${limits.groupsAtOnce} groups`;
  if ([...cells('group'), ...cells('groups')].some((cell) => cell.length > limits.text)) return tooMany;
  const listed = cells('groups').flatMap(verbatim ? splitGroups : splitKeepingDivisions);
  const groups = [...new Set([...cells('group').flatMap(splitKeepingCommas), ...listed])];
  if (groups.length > limits.groupsAtOnce) return tooMany;
  const isTooLong = groups.some((group) => isLongerThan(group, limits.name));
  return isTooLong ? `A group’s name is longer than ${limits.name} characters` : groups;
}

/** Whether the later row told anything new. */
function addTo(person: ListedPerson, later: ListedPerson): boolean {
  const known = new Set(person.groups);
  const more = later.groups.filter((group) => !known.has(group)).slice(0, limits.groupsAtOnce - known.size);
  person.groups.push(...more);
  const news = addedByLaterRows.filter((field) => later[field] && !person[field]);
  for (const field of news) Object.assign(person, { [field]: later[field] });
  return more.length + news.length > 0;
}

function quoted(cell: string): string {
  const text = tidy(cell.slice(0, 200));
  return `"${storable(text.length > 60 ? `${text.slice(0, 60)}…` : text)}"`;
}
