import type {
  Activity,
  AnswerGroup,
  AssignmentDetails,
  Attempt,
  AuditorLink,
  Branding,
  CurrentPlan,
  DeletedPerson,
  FileInfo,
  Group,
  HomeworkPlan,
  Installation,
  InstanceDetails,
  Mail,
  Person,
  Preferences,
  Profile,
  Recipient,
  Reply,
  Run,
  SavedRubric,
  Submission,
  Templates,
} from '@chalkpost/api-client';

/** All that the mock API knows. Whatever can be counted or joined is left out, and worked out in `views.ts`. */
export interface School {
  installation: Installation;
  signedIn: boolean;
  teacher: Profile;
  preferences: Preferences;
  billing: CurrentPlan;
  calendarUrl: string | null;
  auditorLinks: AuditorLink[];
  people: Student[];
  deletedPeople: DeletedPerson[];
  groups: Omit<Group, `${string}Count`>[];
  homework: Homework[];
  instances: StoredInstance[];
  work: Work[];
  /** What the teacher has given by hand, as `marks.ts` keys it. */
  marks: Record<string, AnswerGroup['given']>;
  plans: Omit<HomeworkPlan, 'assignmentCount' | 'groupCount' | 'status'>[];
  runs: Run[];
  mails: Mail[];
  replies: Reply[];
  files: FileInfo[];
  savedComments: { id: string; text: string }[];
  rubrics: SavedRubric[];
  templates: Templates;
  branding: Branding;
  activity: Activity[];
}

export type Student = Omit<Person, 'groups' | `${string}Count` | 'lastHandInAt'>;

export type Homework = Omit<
  AssignmentDetails,
  | 'excerpt'
  | 'instructionsHtml'
  | 'scheduledCount'
  | 'questionCount'
  | `lastSent${string}`
  | `${string}InstanceId`
>;

export interface StoredInstance extends Omit<
  InstanceDetails,
  | `${string}Count`
  | 'person'
  | 'people'
  | 'groups'
  | 'groupId'
  | 'isGroupAssignment'
  | 'instructionsHtml'
  | 'allowedActions'
> {
  groupIds: string[];
  /** Several chosen people. */
  personIds?: string[];
}

/** One recipient's part in an instance. */
export interface Work extends Omit<Recipient, 'assignmentId' | 'title' | 'allowedActions'> {
  handIn?: Pick<Submission, 'answer' | 'checklist' | 'formerTicks' | 'files' | 'replyId'> &
    Partial<Pick<Attempt, 'answers'>>;
  earlierAttempts: Attempt[];
}

/** Answered with 404. */
export class NotFound extends Error {}

export function byId<Row extends { id: string }>(rows: Row[], id: string | undefined): Row {
  const row = rows.find((one) => one.id === id);
  if (!row) throw new NotFound(`"${id}" was not found`);
  return row;
}
