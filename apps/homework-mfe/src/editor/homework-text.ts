import type {
  Assignment,
  AssignmentDetails,
  FileInfo,
  NewAssignment,
  NewRubricItem,
} from '@chalkpost/api-client';
import { isLongerThan, limits } from '@chalkpost/contract';
import type { WallTime } from '@chalkpost/ui';
import { tagsIn } from '../tags/typed-tags';
import { questionDraft, questionRequest, type QuestionDraft } from './questions/question-draft';
import { rubricItemDraft, rubricItemRequest, type RubricItemDraft } from './scoring/rubric-draft';
import { linesIn, numberIn } from './typed-values';

/** A draft that an earlier release stored has no media types. */
export type Attachment = Pick<FileInfo, 'id' | 'name' | 'size'> & { mediaType?: string };

/** Homework as its form holds it. */
export interface HomeworkText {
  title: string;
  instructions: string;
  type: Assignment['type'];
  /** An item on each line. */
  checklist: string;
  questions: QuestionDraft[];
  attachments: Attachment[];
  /** A worksheet has none here, since its points add up to it. */
  maxScore: string;
  rubric: RubricItemDraft[];
  holdMarks: boolean;
  /** With commas between them. An instance has none. */
  tags: string;
  /** Only an instance has one. */
  due?: WallTime;
}

export const blankHomework: HomeworkText = {
  title: '',
  instructions: '',
  type: 'text',
  checklist: '',
  questions: [],
  attachments: [],
  maxScore: '',
  rubric: [],
  holdMarks: false,
  tags: '',
};

export function homeworkText(
  saved: Pick<AssignmentDetails, Exclude<keyof HomeworkText, 'due' | 'tags'>> & { tags?: string[] },
): HomeworkText {
  const { title, instructions, type, checklist, questions, attachments, maxScore, rubric, holdMarks } = saved;
  return {
    title,
    instructions,
    type,
    checklist: checklist.join('\n'),
    questions: questions.map(questionDraft),
    attachments,
    maxScore: type === 'worksheet' ? '' : String(maxScore ?? ''),
    rubric: rubric.map(rubricItemDraft),
    holdMarks,
    tags: saved.tags?.join(', ') ?? '',
  };
}

export function homeworkRequest(text: HomeworkText): NewAssignment {
  const { title, instructions, type, checklist, questions, attachments, maxScore, rubric, holdMarks } = text;
  return {
    title: title.trim(),
    instructions,
    type,
    ...(type === 'checklist' && { checklist: linesIn(checklist) }),
    ...(type === 'worksheet' && { questions: questions.map(questionRequest) }),
    attachmentIds: attachments.map(({ id }) => id),
    ...(type !== 'worksheet' && numberIn(maxScore) > 0 && { maxScore: numberIn(maxScore) }),
    ...(rubric.length > 0 && { rubric: rubricRequest(rubric, type) }),
    ...(holdMarks && { holdMarks }),
    ...(text.tags && { tags: tagsIn(text.tags) }),
  };
}

export function rubricRequest(rubric: RubricItemDraft[], type: HomeworkText['type']): NewRubricItem[] {
  return rubric.map((item) => rubricItemRequest(type === 'worksheet' ? item : { ...item, questionId: '' }));
}

export function isWritten({ title, instructions }: HomeworkText): boolean {
  return title.trim() !== '' && instructions.trim() !== '';
}

export function checkChecklist(checklist: string, { type }: HomeworkText): true | string {
  if (type !== 'checklist') return true;
  const items = linesIn(checklist);
  if (items.length === 0) return 'Write at least one item';
  if (items.length > limits.checklistItems)
    return `A checklist can have at most ${limits.checklistItems} items`;
  const long = items.findIndex((item) => isLongerThan(item, limits.title));
  return long < 0 || `Item ${long + 1} cannot exceed ${limits.title} characters`;
}
