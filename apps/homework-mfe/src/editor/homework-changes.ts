import type { NewAssignment } from '@chalkpost/api-client';
import { joinTexts, type EditFields } from '@chalkpost/ui';
import { tagsIn } from '../tags/typed-tags';
import { rubricRequest, type HomeworkText } from './homework-text';
import { homeworkTypes } from './homework-types';
import { mergeById, mergeFields, type Merged } from './merge-by-id';
import { mergeQuestions } from './questions/merge-questions';
import { questionRequest, showQuestion } from './questions/question-draft';
import { rubricItemRequest, showRubricItem } from './scoring/rubric-draft';
import { linesIn, newItemId, numberIn } from './typed-values';

export const homeworkEditFields: EditFields<HomeworkText> = {
  title: { label: 'Title' },
  instructions: { label: 'Instructions', join: joinTexts },
  type: { label: 'Type', show: (type) => homeworkTypes[type].name },
  checklist: {
    label: 'Checklist',
    compareBy: linesIn,
    join: (saved, mine) => [...new Set([...linesIn(saved), ...linesIn(mine)])].join('\n'),
  },
  questions: {
    label: 'Questions',
    show: (questions) => questions.map((one, place) => `${place + 1}. ${showQuestion(one)}`).join('\n\n'),
    compareBy: (questions) => questions.map(questionRequest),
    join: (theirs, mine, base = []) => withBothVersions(mergeQuestions({ base, theirs, mine })),
  },
  attachments: {
    label: 'Attachments',
    show: (files) => files.map(({ name }) => name).join('\n'),
    compareBy: (files) => files.map(({ id }) => id),
    join: (saved, mine) => [...saved, ...mine.filter((file) => !saved.some(({ id }) => id === file.id))],
  },
  maxScore: { label: 'Maximum', compareBy: numberIn },
  rubric: {
    label: 'Rubric',
    show: (items) => items.map(showRubricItem).join('\n'),
    compareBy: (items) => items.map(rubricItemRequest),
    join: (theirs, mine, base = []) => withBothVersions(mergeById({ base, theirs, mine }, mergeFields)),
  },
  holdMarks: { label: 'Holding marks', show: (holds) => (holds ? 'Held until released' : 'Not held') },
  tags: { label: 'Tags', compareBy: tagsIn, join: (saved, mine) => tagsIn(`${saved},${mine}`).join(', ') },
};

/** The fields that `type` hides have not been checked, so they are not sent. */
export function homeworkChanges(
  { checklist, attachments, questions, maxScore, rubric, tags, ...text }: Partial<HomeworkText>,
  type: HomeworkText['type'],
): Partial<NewAssignment> {
  const isWorksheet = type === 'worksheet';
  return {
    ...text,
    checklist: checklist === undefined ? undefined : linesIn(checklist),
    attachmentIds: attachments?.map(({ id }) => id),
    questions: isWorksheet ? questions?.map(questionRequest) : undefined,
    maxScore: isWorksheet || maxScore === undefined ? undefined : numberIn(maxScore) || null,
    rubric: rubric && rubricRequest(rubric, type),
    tags: tags === undefined ? undefined : tagsIn(tags),
  };
}

function withBothVersions<Item extends { id: string }>({ items, overruled }: Merged<Item>) {
  const isTaken = (id: string) => items.some((item) => item.id === id);
  return [...items, ...overruled.map((item) => (isTaken(item.id) ? { ...item, id: newItemId() } : item))];
}
