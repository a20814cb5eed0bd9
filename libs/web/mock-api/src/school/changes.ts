import type { Activity, FileInfo, Mail, NewAssignment, NewInstance } from '@chalkpost/api-client';
import {
  byId,
  NotFound,
  type Homework,
  type School,
  type StoredInstance,
  type Student,
  type Work,
} from './school';
import { fromNow, instant } from './times';
import { markingAfter, noMarking } from './worksheets';

export function newId(): string {
  return crypto.randomUUID();
}

export function addPerson(
  school: School,
  given: Pick<Student, 'fullName' | 'email'> & Partial<Student>,
): Student {
  const now = fromNow();
  const person = {
    id: newId(),
    notes: null,
    guardianEmail: null,
    externalId: null,
    unsubscribed: false,
    guardianUnsubscribed: false,
    groupIds: [],
    joinedDate: now,
    createdAt: now,
    updatedAt: now,
    archivedAt: null,
    ...given,
  };
  school.people.push(person);
  return person;
}

export function addHomework(
  school: School,
  {
    attachmentIds = [],
    questions,
    rubric,
    maxScore,
    ...given
  }: NewAssignment & Partial<Omit<Homework, 'questions' | 'rubric'>>,
): Homework {
  const homework: Homework = {
    id: newId(),
    description: null,
    type: 'text',
    checklist: [],
    attachments: filesOf(school, attachmentIds),
    ...markingAfter(noMarking, { questions, rubric, maxScore }),
    holdMarks: false,
    tags: [],
    isReusable: true,
    createdAt: fromNow(),
    updatedAt: fromNow(),
    deletedAt: null,
    ...given,
  };
  school.homework.unshift(homework);
  return homework;
}

export function filesOf(school: School, ids: string[]): FileInfo[] {
  return ids.map((id) => byId(school.files, id));
}

/** The instance is sent at once, unless it is scheduled for later. */
export function addInstance(
  school: School,
  given: NewInstance & { id?: string; runId?: string },
): StoredInstance {
  const {
    id: assignmentId,
    title,
    type,
    isReusable,
    instructions,
    checklist,
    attachments,
    questions,
    rubric,
    maxScore,
    holdMarks,
  } = given.quick
    ? addHomework(school, { ...given.quick, isReusable: given.keep ?? false })
    : byId(school.homework, given.assignmentId);
  const leaves = given.scheduledSendDate ? instant(school, given.scheduledSendDate) : fromNow();
  const chosen = [...new Set(given.personId ? [given.personId] : given.personIds)];
  const instance: StoredInstance = {
    id: given.id ?? newId(),
    assignmentId,
    title,
    type,
    isReusable,
    instructions,
    checklist,
    attachments,
    questions,
    rubric,
    maxScore,
    holdMarks,
    runId: given.runId ?? null,
    status: 'pending',
    personId: chosen.length === 1 ? (chosen[0] ?? null) : null,
    personIds: chosen.length > 1 ? chosen : undefined,
    groupIds: given.groupIds ?? (given.groupId ? [given.groupId] : []),
    dueDate: instant(school, given.dueDate),
    sendMode: given.scheduledSendDate ? 'scheduled' : 'immediate',
    scheduledSendDate: given.scheduledSendDate ? leaves : null,
    sentAt: null,
    timeZone: school.teacher.timeZone,
    lastReminderSent: null,
    nextReminderAt: null,
    remindersEnabled: given.remindersEnabled ?? true,
    reminderFrequencyDays: given.reminderFrequencyDays ?? 3,
    correctedAt: null,
    createdAt: leaves < fromNow() ? leaves : fromNow(),
  };
  school.instances.unshift(instance);
  if (leaves <= fromNow()) dispatch(school, instance, leaves);
  return instance;
}

export function dispatch(school: School, instance: StoredInstance, at = fromNow()): void {
  const { id: instanceId, dueDate } = instance;
  const status = dueDate < fromNow() ? 'overdue' : 'sent';
  Object.assign(instance, { status, sentAt: at });
  for (const { id: personId, fullName, email } of audienceOf(school, instance)) {
    const work: Work = {
      instanceId,
      personId,
      fullName,
      email,
      dueDate,
      status,
      delivery: 'sent',
      sentAt: at,
      held: false,
      late: false,
      redo: false,
      onTimeAt: null,
      submittedAt: null,
      reviewedAt: null,
      feedback: null,
      score: null,
      maxScore: instance.maxScore,
      marks: {},
      marksHeld: false,
      noMailReason: null,
      deliveryFault: null,
      deliveryDetail: null,
      feedbackFault: null,
      feedbackDetail: null,
      lastReminderSent: null,
      nextReminderAt: null,
      earlierAttempts: [],
    };
    school.work.push(work);
    logMail(school, work, 'homework', at);
  }
  logActivity(school, instance, {
    activityType: 'assignment_sent',
    title: 'Homework sent',
    description: `"${instance.title}" was sent`,
    createdAt: at,
  });
}

export function audienceOf(
  school: School,
  { personId, personIds = [], groupIds }: Pick<StoredInstance, 'personId' | 'personIds' | 'groupIds'>,
): Student[] {
  return school.people.filter(
    (person) =>
      [personId, ...personIds].includes(person.id) || person.groupIds.some((id) => groupIds.includes(id)),
  );
}

export function workOf(school: School, instanceId: string, personId: string): Work {
  const work = school.work.find((one) => one.instanceId === instanceId && one.personId === personId);
  if (!work) throw new NotFound('This homework was not sent to them');
  return work;
}

export function handIn(school: School, work: Work, given: Partial<Work['handIn']>, at = fromNow()): Work {
  const { instanceId, personId, fullName } = work;
  work.handIn = { answer: '', checklist: [], formerTicks: [], files: [], replyId: null, ...given };
  logActivity(school, byId(school.instances, instanceId), {
    activityType: 'assignment_submitted',
    title: 'Homework handed in',
    description: `${fullName} handed in`,
    actorId: personId,
    personId,
    personName: fullName,
    createdAt: at,
  });
  return Object.assign(work, { status: 'submitted', submittedAt: at, late: at > work.dueDate, redo: false });
}

export function logMail(school: School, work: Work, kind: Mail['kind'], at = fromNow()): void {
  const { instanceId, personId, fullName, email: address } = work;
  school.mails.unshift({
    id: newId(),
    instanceId,
    personId,
    fullName,
    address,
    kind,
    at,
    reader: 'student',
    outcome: 'sent',
    fault: null,
    detail: null,
  });
}

function logActivity(
  school: School,
  { id: instanceId, assignmentId, title: assignmentTitle, groupIds }: StoredInstance,
  entry: Pick<Activity, 'activityType' | 'title' | 'description' | 'createdAt'> & Partial<Activity>,
) {
  const group = school.groups.find(({ id }) => id === groupIds[0]);
  school.activity.unshift({
    id: newId(),
    actorId: school.teacher.id,
    personId: null,
    personName: null,
    groupId: group?.id ?? null,
    groupName: group?.name ?? null,
    assignmentId,
    assignmentTitle,
    instanceId,
    runId: null,
    subjectDeleted: false,
    ...entry,
  });
}
