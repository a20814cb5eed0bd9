import { limits } from '@chalkpost/contract';
import { checklistOf, type AssignmentContent } from './assignment.rules';

interface ChecklistItem {
  id: number;
  text: string;
}

/** What a correction adds to an instance's checklist, so that a tick stays with its item. */
export interface ItemIds {
  /** In the order of the checklist. Without them, an item's id is its place, from 0. */
  itemIds?: number[] | null;
  /** Those that corrections have taken out, newest first. Somebody may have ticked them. */
  formerItems?: ChecklistItem[] | null;
}

export type Listed = Pick<AssignmentContent, 'type' | 'checklist'> & ItemIds;

export function itemsOf(content: Listed): ChecklistItem[] {
  return checklistOf(content).map((text, place) => ({ id: content.itemIds?.[place] ?? place, text }));
}

export interface ShownTicks {
  checklist: { text: string; ticked: boolean }[];
  /** What was ticked, and has since been taken off the checklist. */
  formerTicks: string[];
}

export function showTicks(content: Listed, ticked: number[]): ShownTicks {
  return {
    checklist: itemsOf(content).map(({ id, text }) => ({ text, ticked: ticked.includes(id) })),
    formerTicks: (content.formerItems ?? []).flatMap(({ id, text }) => (ticked.includes(id) ? text : [])),
  };
}

/**
 * An item keeps its id if it is moved, put back, or has its spelling fixed. Any other wording may be another task, which
 * nobody has said that they have done. `earlier` is every text that the instance has had, ending with the current one.
 */
export function identifyItems(corrected: Listed, earlier: Listed[]): ItemIds {
  const present = earlier.at(-1) ?? corrected;
  const free = [...itemsOf(present), ...(present.formerItems ?? [])];
  const take = (matches: (text: string) => boolean): number | undefined => {
    const place = free.findIndex(({ text }) => matches(text));
    return place < 0 ? undefined : free.splice(place, 1)[0]?.id;
  };
  const texts = checklistOf(corrected);
  const unchanged = texts.map((text) => take((known) => known === text));
  let nextId = Math.max(-1, ...earlier.flatMap(itemsOf).map(({ id }) => id)) + 1;
  const itemIds = texts.map(
    (text, place) => unchanged[place] ?? take((known) => isRespelling(known, text)) ?? nextId++,
  );
  return { itemIds, formerItems: free.slice(0, limits.checklistItems) };
}

/** At most two words differ, each by a slip. Numbers and signs are the task itself, so they must be the same. */
function isRespelling(one: string, other: string): boolean {
  const [before, after] = [wordsIn(one), wordsIn(other)];
  const changed = before.flatMap((word, place) => (word === after[place] ? [] : { word, place }));
  return (
    before.length === after.length &&
    changed.length <= 2 &&
    changed.every(({ word, place }) => isSlip([...word], [...(after[place] ?? '')]))
  );
}

function wordsIn(text: string): string[] {
  return text
    .toLowerCase()
    .replace(/[.,:;?]+(?=\s|$)/g, '')
    .split(/\s+/);
}

/** One letter too many, too few or wrong, or two that have changed places. Short words differ so by meaning. */
function isSlip(one: string[], other: string[]): boolean {
  if (Math.max(one.length, other.length) < 4 || !/^[\p{L}\p{M}'’]+$/u.test([...one, ...other].join('')))
    return false;
  const start = one.findIndex((letter, place) => letter !== other[place]);
  const at = start < 0 ? one.length : start;
  const rest = (word: string[], skipped: number): string => word.slice(at + skipped).join('');
  const swapped = one[at] === other[at + 1] && one[at + 1] === other[at] && rest(one, 2) === rest(other, 2);
  return (
    swapped ||
    rest(one, 1) === rest(other, 1) ||
    rest(one, 1) === rest(other, 0) ||
    rest(one, 0) === rest(other, 1)
  );
}
