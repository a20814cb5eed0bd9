import { counted } from '@chalkpost/contract';
import type { RosterKind } from './requests';

const MOST_NAMES = 5;

/** "Mia Lee", or "3 people". */
export function subjectOf(kind: RosterKind, count: number, [name]: string[]): string {
  if (count === 1 && name) return name;
  return kind === 'people' ? counted(count, 'person', 'people') : counted(count, 'group');
}

/** "Mia Lee has been restored", or "3 people have been restored". */
export function outcomeOf(kind: RosterKind, count: number, names: string[], verb: string): string {
  return `${subjectOf(kind, count, names)} ${count === 1 ? 'has' : 'have'} been ${verb}`;
}

/** The first few names, and how many more there are. */
export function someNames(names: string[], count = names.length): string {
  const shown = names.slice(0, MOST_NAMES);
  const more = count - shown.length;
  return new Intl.ListFormat('en').format(more > 0 ? [...shown, `${more.toLocaleString('en')} more`] : shown);
}
