import type { Delivery, InstanceStatus, RecipientStatus } from '@chalkpost/contract';
import {
  audienceOf,
  chosenIn,
  countAnnotations,
  countRecipients,
  expectsWork,
  instanceStatus,
  joinedAnnotations,
  ownContentOf,
  questionsOf,
  recipientStatus,
  settledDelivery,
  shownDelivery,
  termsOf,
  type AnnotationCounts,
  type Annotations,
  type AssignmentType,
  type Counts,
  type Instance,
  type Question,
  type Recipient,
  type WorkId,
} from '@chalkpost/homework';
import { NAMED_AT_MOST } from '@chalkpost/kernel';
import type { Roster } from '@chalkpost/roster';
import { toIso } from '@chalkpost/rules';
import { groupBy } from '@chalkpost/runtime';
import { viewMarks, type ReplayedMarks } from './marks-view';

export interface ReplayedPerson {
  id: string;
  fullName: string;
  email: string;
  unsubscribed: boolean;
  guardianEmail: string | null;
  guardianUnsubscribed: boolean;
  groupIds: string[];
  archived?: true;
}

export interface ReplayedGroup {
  id: string;
  name: string;
  memberCount: number;
  archived?: true;
}

export interface ReplayedAssignment {
  id: string;
  title: string;
  type: AssignmentType;
  /** Missing if it had none. */
  tags?: string[];
}

export interface ReplayedRecipient extends ReplayedMarks {
  personId: string;
  fullName: string;
  status: RecipientStatus;
  delivery: Delivery;
  dueDate: string;
  submittedAt: string | null;
  late: boolean;
  onTimeAt: string | null;
  redo: boolean;
  /** Missing if the teacher had added no ink, recording or file. */
  annotations?: AnnotationCounts;
}

export interface ReplayedInstance extends Counts {
  id: string;
  assignmentId: string;
  title: string;
  to: string;
  expectsWork: boolean;
  status: InstanceStatus;
  dueDate: string;
  recipientCount: number;
  /** None until it has left. */
  questions: Question[];
  recipients: ReplayedRecipient[];
}

export interface ReplayedState {
  at: string;
  /** A later moment was asked for than the history knows of, and `at` is the last that it does. */
  cutShort: boolean;
  people: ReplayedPerson[];
  groups: ReplayedGroup[];
  assignments: ReplayedAssignment[];
  instances: ReplayedInstance[];
}

interface ViewContext {
  roster: Roster;
  nameOf: (id: string) => string;
  typeOf: (assignmentId: string) => AssignmentType | undefined;
  annotationsOf: (work: WorkId) => Annotations | undefined;
  at: number;
}

const { compare } = new Intl.Collator('en', { numeric: true });

export function viewPeople(roster: Roster): ReplayedPerson[] {
  const memberships = [...roster.groups].flatMap(([groupId, { deleted, members }]) =>
    deleted ? [] : [...members.keys()].map((personId) => ({ personId, groupId })),
  );
  const byPerson = groupBy(memberships, ({ personId }) => personId);
  return [...roster.people]
    .map(([id, { details, unsubscribed }]) => ({
      id,
      fullName: details.fullName,
      email: details.email,
      unsubscribed: unsubscribed.student,
      guardianEmail: details.guardianEmail,
      guardianUnsubscribed: unsubscribed.guardian,
      groupIds: (byPerson.get(id) ?? []).map(({ groupId }) => groupId).sort(),
      ...(roster.archivedPeople.has(id) && { archived: true as const }),
    }))
    .sort((a, b) => compare(a.fullName, b.fullName) || compare(a.id, b.id));
}

/** Someone who is erased later is still among the members, and no longer among the people. */
export function viewGroups({ groups, people }: Roster): ReplayedGroup[] {
  return [...groups]
    .filter(([, { deleted }]) => !deleted)
    .map(([id, { details, members, archivedAt }]) => ({
      id,
      name: details.name,
      memberCount: members.count((_, personId) => people.has(personId)),
      ...(archivedAt !== undefined && { archived: true as const }),
    }))
    .sort((a, b) => compare(a.name, b.name) || compare(a.id, b.id));
}

/** Chosen people are named as in the lists: those who got it or were going to, and only the first few. */
function addresseesOf(instance: Instance, { roster, nameOf }: ViewContext): string {
  const terms = termsOf(instance);
  if (!terms.personIds) return [...chosenIn(terms, roster), ...terms.groupIds].map(nameOf).join(', ');
  const unsent = instance.canceled ? chosenIn(terms, roster) : audienceOf(terms, roster);
  const names = (instance.fixed ? [...instance.recipients.keys()] : unsent).map(nameOf).sort(compare);
  const more = names.length - NAMED_AT_MOST;
  return names.slice(0, NAMED_AT_MOST).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

export function viewInstance(id: string, instance: Instance, context: ViewContext): ReplayedInstance {
  const { roster, nameOf, typeOf, at } = context;
  const terms = termsOf(instance);
  const recipients = [...instance.recipients.values()];
  const type = instance.fixed?.content.type ?? typeOf(terms.assignmentId);
  const isWaiting = !instance.fixed && !instance.canceled;
  return {
    id,
    assignmentId: terms.assignmentId,
    title: ownContentOf(instance)?.title ?? nameOf(terms.assignmentId),
    to: addresseesOf(instance, context),
    expectsWork: type === undefined || expectsWork(type),
    status: instanceStatus(recipients, instance.canceled, at),
    dueDate: terms.dueDate,
    recipientCount: isWaiting ? audienceOf(terms, roster).length : recipients.length,
    ...countRecipients(recipients, at),
    questions: instance.fixed ? questionsOf(instance.fixed.content) : [],
    recipients: [...instance.recipients]
      .map(([personId, recipient]) => ({
        ...viewRecipient(personId, recipient, context),
        ...viewAnnotations(id, [personId, ...(recipient.duplicateIds ?? [])], context),
        ...viewMarks(instance, recipient),
      }))
      .sort((a, b) => compare(a.fullName, b.fullName) || compare(a.personId, b.personId)),
  };
}

function viewAnnotations(
  instanceId: string,
  personIds: string[],
  { annotationsOf }: ViewContext,
): Pick<ReplayedRecipient, 'annotations'> {
  const parts = personIds.flatMap((personId) => annotationsOf({ instanceId, personId }) ?? []);
  const annotations = countAnnotations(joinedAnnotations(parts));
  return Object.values(annotations).some(Boolean) ? { annotations } : {};
}

function viewRecipient(
  personId: string,
  recipient: Recipient,
  { roster, nameOf, at }: ViewContext,
): Omit<ReplayedRecipient, keyof ReplayedMarks> {
  const unsubscribed = roster.people.get(personId)?.unsubscribed.student ?? false;
  return {
    personId,
    fullName: nameOf(personId),
    status: recipientStatus(recipient, at),
    delivery: shownDelivery(
      { ...recipient, delivery: settledDelivery(recipient, !roster.people.has(personId)) },
      unsubscribed,
    ),
    dueDate: toIso(recipient.dueAt),
    submittedAt: recipient.handIn?.submittedAt ?? null,
    late: recipient.handIn?.late ?? false,
    onTimeAt: recipient.handIn?.onTimeAt ?? null,
    redo: recipient.review?.redo ?? false,
  };
}
