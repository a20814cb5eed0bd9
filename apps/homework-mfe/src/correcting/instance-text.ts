import type { Instance } from '@chalkpost/api-client';
import { isHeldWhole } from '@chalkpost/contract';
import { itemsIn, type HomeworkText } from '../editor/homework-text';
import { isScheduled } from '../status/status-badge';

/** Students' forms and marks depend on the type, so an instance keeps its type. */
const parts = ['title', 'instructions', 'checklist', 'attachments'] as const;
export type Part = (typeof parts)[number];

export function partsThatDiffer(text: HomeworkText, other: Partial<HomeworkText>): Part[] {
  return parts.filter(
    (part) =>
      other[part] !== undefined &&
      (part !== 'checklist' || text.type === 'checklist') &&
      compared(text, part) !== compared({ ...text, ...other }, part),
  );
}

export function pickParts(text: Partial<HomeworkText>, wanted: Part[]): Partial<HomeworkText> {
  return Object.fromEntries(wanted.map((part) => [part, text[part]]));
}

/** "title and instructions". */
export function nameParts(named: Part[]): string {
  return new Intl.ListFormat('en-GB').format(named);
}

export function showPart(text: HomeworkText, part: Part): string {
  return part === 'attachments' ? text.attachments.map(({ name }) => name).join('\n') : text[part];
}

function compared(text: HomeworkText, part: Part) {
  if (part === 'attachments')
    return text.attachments
      .map(({ id }) => id)
      .sort()
      .join();
  return part === 'checklist' ? itemsIn(text.checklist).join('\n') : text[part].trim();
}

/** Whether any student has been given the text. */
export function hasBeenSent(instance: Instance): boolean {
  return !isScheduled(instance) && !isHeldWhole(instance);
}
