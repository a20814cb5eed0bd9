/** An `owner` is the teacher whose workspace it is. `system` is Chalkpost itself, as when a job runs. */
export type Role = 'owner' | 'auditor' | 'student' | 'system';

/** Who is asking. Every command and query takes one. Events store the workspace as `teacher`, and the user as `actor`. */
export interface Access {
  workspace: string;
  /** The id of a teacher, an auditor's link or a person, or `system`. */
  user: string;
  role: Role;
}

/** Each teacher is a workspace of one, which has the teacher's own id. */
export function ownerAccess(teacher: string): Access {
  return { workspace: teacher, user: teacher, role: 'owner' };
}

/** For whoever holds a person's link. */
export function studentAccess(workspace: string, personId: string): Access {
  return { workspace, user: personId, role: 'student' };
}

export function systemAccess(workspace: string): Access {
  return { workspace, user: 'system', role: 'system' };
}
