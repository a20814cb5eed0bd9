import type { Assignment, FileInfo, NewAssignment } from '@chalkpost/api-client';
import { isLongerThan, limits } from '@chalkpost/contract';
import type { WallTime } from '@chalkpost/ui';

export type Attachment = Pick<FileInfo, 'id' | 'name' | 'size'>;

/** Homework as its form holds it. */
export interface HomeworkText {
  title: string;
  instructions: string;
  type: Assignment['type'];
  /** An item on each line. */
  checklist: string;
  attachments: Attachment[];
  /** Only an instance has one. */
  due?: WallTime;
}

export const blankHomework: HomeworkText = {
  title: '',
  instructions: '',
  type: 'text',
  checklist: '',
  attachments: [],
};

export function homeworkText({
  title,
  instructions,
  type,
  checklist,
  attachments,
}: Pick<Assignment, 'title' | 'instructions' | 'type' | 'checklist' | 'attachments'>): HomeworkText {
  return { title, instructions, type, checklist: checklist.join('\n'), attachments };
}

export function homeworkRequest(text: HomeworkText): NewAssignment {
  const { title, instructions, type, checklist, attachments } = text;
  return {
    title: title.trim(),
    instructions,
    type,
    ...(type === 'checklist' && { checklist: itemsIn(checklist) }),
    attachmentIds: attachments.map(({ id }) => id),
  };
}

export function isWritten({ title, instructions }: HomeworkText): boolean {
  return title.trim() !== '' && instructions.trim() !== '';
}

export function checkChecklist(checklist: string, { type }: HomeworkText): true | string {
  if (type !== 'checklist') return true;
  const items = itemsIn(checklist);
  if (items.length === 0) return 'Write at least one item';
  if (items.length > limits.checklistItems)
    return `A checklist can have at most ${limits.checklistItems} items`;
  const long = items.findIndex((item) => isLongerThan(item, limits.title));
  return long < 0 || `Item ${long + 1} cannot exceed ${limits.title} characters`;
}

export function itemsIn(checklist: string): string[] {
  return checklist
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}
