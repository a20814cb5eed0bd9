import type { Instance } from '@chalkpost/api-client';
import { isHeldWhole } from '@chalkpost/contract';
import { homeworkEditFields } from '../editor/homework-changes';
import type { HomeworkText } from '../editor/homework-text';
import { isSame } from '../editor/merge-by-id';
import { questionRequest, type QuestionDraft } from '../editor/questions/question-draft';
import { isScheduled } from '../status/is-scheduled';

/** Students' forms and marks depend on the type, so an instance keeps its type. */
const parts = [
  'title',
  'instructions',
  'checklist',
  'questions',
  'attachments',
  'maxScore',
  'rubric',
] as const;
export type Part = (typeof parts)[number];

export function partsThatDiffer(text: HomeworkText, other: Partial<HomeworkText>): Part[] {
  return parts.filter(
    (part) =>
      other[part] !== undefined &&
      hasPart(text, part) &&
      !isSame(compared(text, part), compared({ ...text, ...other }, part)),
  );
}

/** Students do not see keys, the maximum or the rubric in the homework, so a change to those sends no mail. */
export function showsToStudents(text: HomeworkText, other: Partial<HomeworkText>): boolean {
  const asked = (questions: QuestionDraft[] = []) =>
    questions.map((question) => ({
      ...questionRequest(question),
      accepted: undefined,
      tolerance: undefined,
    }));
  return partsThatDiffer(text, other).some((part) =>
    part === 'questions'
      ? !isSame(asked(text.questions), asked(other.questions))
      : part !== 'maxScore' && part !== 'rubric',
  );
}

export function pickParts(text: Partial<HomeworkText>, wanted: Part[]): Partial<HomeworkText> {
  return Object.fromEntries(wanted.map((part) => [part, text[part]]));
}

/** "title and instructions". */
export function nameParts(named: Part[]): string {
  return new Intl.ListFormat('en-GB').format(named.map((part) => (part === 'maxScore' ? 'maximum' : part)));
}

export function showPart<Name extends Part>(text: HomeworkText, part: Name): string {
  const { show = String } = homeworkEditFields[part] ?? {};
  return show(text[part]) as string;
}

function hasPart({ type }: HomeworkText, part: Part) {
  if (part === 'checklist') return type === 'checklist';
  if (part === 'questions') return type === 'worksheet';
  return part !== 'maxScore' || type !== 'worksheet';
}

function compared<Name extends Part>(text: HomeworkText, part: Name) {
  if (part === 'attachments') return text.attachments.map(({ id }) => id).sort();
  const compareBy = homeworkEditFields[part]?.compareBy;
  return compareBy ? compareBy(text[part]) : showPart(text, part).trim();
}

/** Whether any student has been given the text. */
export function hasBeenSent(instance: Instance): boolean {
  return !isScheduled(instance) && !isHeldWhole(instance);
}
