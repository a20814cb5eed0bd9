import type { StoredFile } from '@chalkpost/files/rules';
import { NotFound, withChanges, type StreamKind } from '@chalkpost/rules';

/** `none` has nothing to hand in, so it is never late and never reminded of. */
export const assignmentTypes = ['text', 'checklist', 'file-upload', 'none'] as const;
export type AssignmentType = (typeof assignmentTypes)[number];

export interface AssignmentText {
  title: string;
  /** Markdown. */
  instructions: string;
  description: string | null;
  checklist: string[];
  attachments: StoredFile[];
}

export interface AssignmentContent extends AssignmentText {
  type: AssignmentType;
}

export type AssignmentEvent =
  | { type: 'AssignmentCreated'; data: { type: AssignmentType; isReusable: boolean }; text: AssignmentText }
  | { type: 'AssignmentEdited'; data: { type: AssignmentType }; text: AssignmentText }
  | { type: 'AssignmentDeleted'; data: Record<string, never> };

export interface Assignment {
  /** Missing before the assignment is created and after it is deleted. */
  content?: AssignmentContent;
  deleted: boolean;
}

export const assignmentStream: StreamKind<Assignment, AssignmentEvent> = {
  name: 'assignment',
  initial: { deleted: false },
  evolve: (_assignment, event) =>
    event.type === 'AssignmentDeleted'
      ? { deleted: true }
      : { deleted: false, content: { ...event.text, type: event.data.type } },
};

export function createAssignment(
  assignment: Assignment,
  { type, ...text }: AssignmentContent,
  { isReusable }: { isReusable: boolean },
): AssignmentEvent[] {
  if (assignment.content || assignment.deleted) return [];
  return [{ type: 'AssignmentCreated', data: { type, isReusable }, text }];
}

export function editAssignment(
  assignment: Assignment,
  changes: Partial<AssignmentContent>,
): AssignmentEvent[] {
  const content = withChanges(contentOf(assignment), changes);
  if (!content) return [];
  const { type, ...text } = content;
  return [{ type: 'AssignmentEdited', data: { type }, text }];
}

export function deleteAssignment(assignment: Assignment): AssignmentEvent[] {
  if (assignment.deleted) return [];
  if (!assignment.content) throw new NotFound('Assignment');
  return [{ type: 'AssignmentDeleted', data: {} }];
}

export function contentOf(assignment: Assignment): AssignmentContent {
  if (!assignment.content) throw new NotFound('Assignment');
  return assignment.content;
}

export function expectsWork(type: AssignmentType): boolean {
  return type !== 'none';
}

/** What the student can tick. Items are kept when the type changes, but only a checklist shows them. */
export function checklistOf({ type, checklist }: Pick<AssignmentContent, 'type' | 'checklist'>): string[] {
  if (type !== 'checklist') return [];
  return checklist.length > 0 ? checklist : ['I have done this'];
}
