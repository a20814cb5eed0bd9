import type { NewAssignment } from '@chalkpost/api-client';
import { joinTexts, type EditFields } from '@chalkpost/ui';
import { itemsIn, type HomeworkText } from './homework-text';
import { homeworkTypes } from './homework-types';

export const homeworkEditFields: EditFields<HomeworkText> = {
  title: { label: 'Title' },
  instructions: { label: 'Instructions', join: joinTexts },
  type: { label: 'Type', show: (type) => homeworkTypes[type].name },
  checklist: {
    label: 'Checklist',
    compareBy: itemsIn,
    join: (saved, mine) => [...new Set([...itemsIn(saved), ...itemsIn(mine)])].join('\n'),
  },
  attachments: {
    label: 'Attachments',
    show: (files) => files.map(({ name }) => name).join('\n'),
    compareBy: (files) => files.map(({ id }) => id),
    join: (saved, mine) => [...saved, ...mine.filter((file) => !saved.some(({ id }) => id === file.id))],
  },
};

export function homeworkChanges({
  checklist,
  attachments,
  ...text
}: Partial<HomeworkText>): Partial<NewAssignment> {
  return {
    ...text,
    checklist: checklist === undefined ? undefined : itemsIn(checklist),
    attachmentIds: attachments?.map(({ id }) => id),
  };
}
