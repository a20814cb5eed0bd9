import type {
  AssignmentDetails,
  GradebookTotals,
  GroupProfile,
  InstanceDetails,
  InstancePart,
  PersonProfile,
  Recipient,
  Run,
  Submission,
} from '@chalkpost/api-client';
import { isActive, isUndelivered, percentOf } from '@chalkpost/contract';
import { allowedForRun, allowedForInstance, allowedForWork } from './allowed-actions';
import { byId, type Homework, type School, type StoredInstance, type Student, type Work } from './school';

export function personView(school: School, person: Student): PersonProfile {
  const current = school.groups.filter(({ archivedAt }) => !archivedAt);
  const groups = groupNames({ ...school, groups: current }, person.groupIds);
  const work = school.work.filter(({ personId }) => personId === person.id);
  const lastHandInAt =
    work
      .flatMap(({ submittedAt }) => submittedAt ?? [])
      .sort()
      .at(-1) ?? null;
  return { ...person, groups, groupCount: groups.length, ...tally(work), ...owing(work), lastHandInAt };
}

export function groupView(school: School, group: School['groups'][number]): GroupProfile {
  const members = school.people.filter(({ groupIds }) => groupIds.includes(group.id));
  const instances = school.instances.filter(({ groupIds }) => groupIds.includes(group.id));
  const work = school.work.filter(({ instanceId }) => instances.some(({ id }) => id === instanceId));
  return {
    ...group,
    memberCount: members.length,
    ...tally(instances),
    ...owing(work),
    openCount: new Set(work.filter(isActive).map(({ instanceId }) => instanceId)).size,
    toReviewCount: count(work, ({ status }) => status === 'submitted'),
  };
}

export function homeworkView(school: School, homework: Homework): AssignmentDetails {
  const { id, instructions } = homework;
  const sent = school.instances.find((one) => one.assignmentId === id && one.status !== 'pending');
  const person = school.people.find((one) => one.id === sent?.personId);
  const groups = groupNames(school, sent?.groupIds ?? []).map(({ name }) => name);
  return {
    ...homework,
    excerpt: instructions.replace(/\s+/g, ' '),
    instructionsHtml: paragraphs(instructions),
    questionCount: homework.questions.length,
    lastSentAt: sent?.createdAt ?? null,
    lastSentTo: person?.fullName ?? (groups.join(', ') || null),
    lastInstanceId: sent?.id ?? null,
    textInstanceId: homework.isReusable ? null : (sent?.id ?? null),
    scheduledCount: count(school.instances, (one) => one.assignmentId === id && one.status === 'pending'),
  };
}

export function instanceView(
  school: School,
  { groupIds, personIds, ...instance }: StoredInstance,
): InstanceDetails {
  const work = school.work.filter(({ instanceId }) => instanceId === instance.id);
  const person = school.people.find(({ id }) => id === instance.personId);
  const chosen = school.people.filter(({ id }) => personIds?.includes(id)).map(({ fullName }) => fullName);
  return {
    ...instance,
    instructionsHtml: paragraphs(instance.instructions),
    person: person ? { id: person.id, fullName: person.fullName, email: person.email } : null,
    people: personIds ? { count: chosen.length, names: chosen.sort().slice(0, 3) } : null,
    groups: groupNames(school, groupIds),
    groupId: groupIds[0] ?? null,
    isGroupAssignment: groupIds.length > 0,
    ...countsOf(work),
    heldCount: count(work, ({ held }) => held),
    allowedActions: allowedForInstance(instance, work),
  };
}

export function partView(school: School, instance: StoredInstance, groupId: string): InstancePart {
  const work = school.work.filter((one) => one.instanceId === instance.id && isInGroup(school, one, groupId));
  const counts = countsOf(work);
  const isToCome = instance.sentAt === null;
  const members = count(school.people, ({ groupIds }) => groupIds.includes(groupId));
  return {
    ...counts,
    groupId,
    name: byId(school.groups, groupId).name,
    status: instance.status,
    dueDate: work.map(({ dueDate }) => dueDate).sort()[0] ?? instance.dueDate,
    recipientCount: isToCome ? members : work.length,
    allowedActions: isToCome ? [] : counts.remindCount > 0 ? ['remind', 'extend'] : ['extend'],
  };
}

export function isInGroup(school: School, { personId }: Work, groupId: string): boolean {
  return school.people.some(({ id, groupIds }) => id === personId && groupIds.includes(groupId));
}

function countsOf(work: Work[]) {
  const having = (...statuses: Work['status'][]) => count(work, ({ status }) => statuses.includes(status));
  return {
    recipientCount: work.length,
    assignedCount: work.length - having('canceled'),
    submittedCount: having('submitted', 'done'),
    toReviewCount: having('submitted'),
    overdueCount: having('overdue'),
    canceledCount: having('canceled'),
    lateCount: count(work, ({ late }) => late),
    undeliveredCount: count(work, isUndelivered),
    remindCount: count(work, (one) => allowedForWork(one).includes('remind')),
  };
}

export function recipientView(school: School, work: Work): Recipient {
  const { assignmentId, title } = byId(school.instances, work.instanceId);
  return { ...work, assignmentId, title, allowedActions: allowedForWork(work) };
}

/** Nothing, for work that has not been handed in. */
export function submissionView(school: School, work: Work): Submission[] {
  const { handIn, submittedAt, redo } = work;
  if (!handIn || !submittedAt) return [];
  const { assignmentId, title, type, holdMarks, questions } = byId(school.instances, work.instanceId);
  const status = redo ? 'redo' : work.status === 'done' ? 'reviewed' : 'submitted';
  return [
    {
      ...work,
      ...handIn,
      assignmentId,
      title,
      type,
      holdMarks,
      questionCount: questions.length,
      answeredCount: handIn.answers ? Object.keys(handIn.answers).length : null,
      submittedAt,
      status,
      allowedActions: allowedForWork(work),
    },
  ];
}

export function runView(school: School, run: Run): Run {
  const steps = run.steps.map((step) => {
    if (!step.instanceId) return step;
    const { recipientCount, submittedCount } = instanceView(school, byId(school.instances, step.instanceId));
    return { ...step, recipientCount, submittedCount };
  });
  const next = steps.find(({ sendAt, instanceId, skipped }) => sendAt && !instanceId && !skipped);
  return {
    ...run,
    steps,
    allowedActions: allowedForRun(run),
    nextSendAt: (run.status === 'running' && next?.sendAt) || null,
  };
}

export function totalsOf(work: Work[]): GradebookTotals {
  const scores = work.flatMap(({ score }) => score ?? []);
  const scaled = work.filter(({ score, maxScore }) => score !== null && maxScore !== null);
  const sumOf = (name: 'score' | 'maxScore') => scaled.reduce((sum, one) => sum + (one[name] ?? 0), 0);
  const [points, maxPoints] = [sumOf('score'), sumOf('maxScore')];
  return {
    points,
    maxPoints,
    percent: percentOf(points, maxPoints),
    assigned: work.length,
    completed: count(work, ({ status }) => status === 'submitted' || status === 'done'),
    late: count(work, ({ late }) => late),
    missing: count(work, ({ status }) => status === 'overdue' || status === 'missed'),
    averageScore: scores.length > 0 ? scores.reduce((sum, score) => sum + score) / scores.length : null,
  };
}

export function count<Row>(rows: Row[], counts: (row: Row) => boolean): number {
  return rows.filter(counts).length;
}

/** No Markdown: only the server has the renderer. */
export function paragraphs(text: string): string {
  return escaped(text)
    .split('\n\n')
    .map((paragraph) => `<p>${paragraph}</p>`)
    .join('');
}

export function escaped(text: string): string {
  return text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function groupNames(school: School, ids: string[]) {
  return school.groups.filter(({ id }) => ids.includes(id)).map(({ id, name }) => ({ id, name }));
}

function owing(work: Work[]) {
  return {
    owedCount: count(work, isActive),
    overdueCount: count(work, ({ status }) => status === 'overdue'),
  };
}

function tally(all: (StoredInstance | Work)[]) {
  return {
    assignmentCount: all.length,
    activeCount: count(all, isActive),
    doneCount: count(all, ({ status }) => ['submitted', 'done', 'completed'].includes(status)),
    missedCount: count(all, ({ status }) => status === 'missed'),
  };
}
