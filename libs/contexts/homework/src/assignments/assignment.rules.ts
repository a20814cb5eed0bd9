import type { StoredFile } from '@chalkpost/files/rules';
import { isSame, NotFound, withChanges, type StreamKind } from '@chalkpost/rules';
import type { MarkScheme } from '../marking/mark-scheme.rules';
import type { Question } from '../worksheets/question.rules';
import { withMarking, type MarkingInput } from './marking-input.rules';
import { tagsAfter, tagsChange, type AssignmentTagged, type TagChanges } from './tags.rules';

/** `none` has nothing to hand in, so it is never late and never reminded of. */
export const assignmentTypes = ['text', 'checklist', 'file-upload', 'worksheet', 'none'] as const;
export type AssignmentType = (typeof assignmentTypes)[number];

export interface AssignmentText {
  title: string;
  /** Markdown. */
  instructions: string;
  description: string | null;
  checklist: string[];
  attachments: StoredFile[];
  questions?: Question[];
}

export interface AssignmentContent extends AssignmentText {
  type: AssignmentType;
}

/** The teacher's own version. An instance stores the mark scheme apart from what students get. */
export interface AuthoredContent extends AssignmentContent {
  scheme?: MarkScheme;
}

type AuthoredText = Omit<AuthoredContent, 'type'>;

export type AssignmentEvent =
  | { type: 'AssignmentCreated'; data: { type: AssignmentType; isReusable: boolean }; text: AuthoredText }
  | { type: 'AssignmentEdited'; data: { type: AssignmentType }; text: AuthoredText }
  /** Quick homework joins the library, with this text. */
  | { type: 'AssignmentKept'; data: { type: AssignmentType }; text: AuthoredText }
  | AssignmentTagged
  | { type: 'AssignmentDeleted'; data: Record<string, never> };

export interface Assignment {
  /** Missing before the assignment is created and after it is deleted. */
  content?: AuthoredContent;
  isReusable: boolean;
  tags: string[];
  deleted: boolean;
}

export const assignmentStream: StreamKind<Assignment, AssignmentEvent> = {
  name: 'assignment',
  initial: { isReusable: false, tags: [], deleted: false },
  evolve(assignment, event) {
    if (event.type === 'AssignmentDeleted') return { ...assignmentStream.initial, deleted: true };
    if (event.type === 'AssignmentTagged') return { ...assignment, tags: event.text.tags };
    const isReusable =
      event.type === 'AssignmentCreated'
        ? event.data.isReusable
        : event.type === 'AssignmentKept' || assignment.isReusable;
    return { ...assignment, isReusable, content: { ...event.text, type: event.data.type } };
  },
};

export function createAssignment(
  assignment: Assignment,
  { type, ...text }: AuthoredContent,
  { isReusable, tags }: { isReusable: boolean; tags?: string[] },
): AssignmentEvent[] {
  if (assignment.content || assignment.deleted) return [];
  return [{ type: 'AssignmentCreated', data: { type, isReusable }, text }, ...tagsChange([], tags)];
}

export function editAssignment(
  assignment: Assignment,
  {
    questions,
    rubric,
    maxScore,
    holdMarks,
    tags,
    ...changes
  }: Partial<Omit<AssignmentContent, 'questions'>> & MarkingInput & { tags?: string[] },
): AssignmentEvent[] {
  const before = contentOf(assignment);
  const content = withMarking(withChanges(before, changes) ?? before, {
    questions,
    rubric,
    maxScore,
    holdMarks,
  });
  const tagged = tagsChange(assignment.tags, tags);
  if (isSame(content, withMarking(before, {}))) return tagged;
  const { type, ...text } = content;
  return [{ type: 'AssignmentEdited', data: { type }, text }, ...tagged];
}

export function tagAssignment(assignment: Assignment, changes: TagChanges): AssignmentEvent[] {
  if (!assignment.content) throw new NotFound('Assignment');
  return tagsChange(assignment.tags, tagsAfter(assignment.tags, changes));
}

export function deleteAssignment(assignment: Assignment): AssignmentEvent[] {
  if (assignment.deleted) return [];
  if (!assignment.content) throw new NotFound('Assignment');
  return [{ type: 'AssignmentDeleted', data: {} }];
}

export function contentOf(assignment: Assignment): AuthoredContent {
  if (!assignment.content) throw new NotFound('Assignment');
  return assignment.content;
}

export function expectsWork(type: AssignmentType): boolean {
  return type !== 'none';
}

/** Questions are kept when the type changes, but only a worksheet shows them. */
export function questionsOf({
  type,
  questions,
}: {
  type: AssignmentType;
  questions?: Question[] | null;
}): Question[] {
  return type === 'worksheet' ? (questions ?? []) : [];
}

/** What the student can tick. Items are kept when the type changes, but only a checklist shows them. */
export function checklistOf({ type, checklist }: Pick<AssignmentContent, 'type' | 'checklist'>): string[] {
  if (type !== 'checklist') return [];
  return checklist.length > 0 ? checklist : ['I have done this'];
}
