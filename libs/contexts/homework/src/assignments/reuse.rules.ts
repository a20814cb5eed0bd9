import { firstCharacters, limits } from '@chalkpost/contract';
import { schemeOf } from '../marking/mark-scheme.rules';
import { contentOf, type Assignment, type AssignmentEvent, type AuthoredContent } from './assignment.rules';
import { withMarking } from './marking-input.rules';

export interface ReuseContext {
  /** For quick homework, the text of its sending, which corrections and marking may have changed. */
  sent?: AuthoredContent;
  isRemoved: (fileId: string) => boolean;
}

/** The text to use again. It leaves out files that are gone, and what was decided for one sending alone. */
export function contentToReuse(assignment: Assignment, { sent, isRemoved }: ReuseContext): AuthoredContent {
  const own = contentOf(assignment);
  const newest = sent ?? own;
  const { title, instructions, type, checklist, questions } = newest;
  const { keys, rubric, maxScore } = schemeOf(newest);
  const scheme = { keys, rubric, maxScore, holdMarks: schemeOf(own).holdMarks };
  const attachments = newest.attachments.filter(({ id }) => !isRemoved(id));
  const { description } = own;
  return withMarking(
    { title, instructions, description, type, checklist, attachments, questions, scheme },
    {},
  );
}

/** Saves quick homework to the library. */
export function keepAssignment(assignment: Assignment, context: ReuseContext): AssignmentEvent[] {
  const { type, ...text } = contentToReuse(assignment, context);
  return assignment.isReusable ? [] : [{ type: 'AssignmentKept', data: { type }, text }];
}

/** "Maps (copy)", and for a copy of that, "Maps (copy 2)". */
export function copyTitle(title: string): string {
  const [ending = '', number = '1'] = / \(copy(?: (\d{1,3}))?\)$/.exec(title) ?? [];
  const suffix = ending ? ` (copy ${Number(number) + 1})` : ' (copy)';
  const stem = title.slice(0, title.length - ending.length);
  return firstCharacters(stem, limits.title - suffix.length).trimEnd() + suffix;
}
