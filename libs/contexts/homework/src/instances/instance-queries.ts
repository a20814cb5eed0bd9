import type { Sql } from '@chalkpost/database';
import {
  caseWhen,
  coalesce,
  compiledOnce,
  countAll,
  firstOf,
  inScope,
  isNull,
  onePage,
  refs,
  scalar,
  toPage,
  type Argument,
  type Arguments,
  type Page,
  type Paging,
  type SqlValue,
} from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { jsonBuildObject } from 'kysely/helpers/postgres';
import type { AssignmentContent, AssignmentType } from '../assignments/assignment.rules';
import { markRemoved } from '../files/removed-files';
import { sizeOfPart } from '../groups/group-work';
import { heldCount } from '../holds/held';
import type { MarkScheme } from '../marking/mark-scheme.rules';
import { homeworkReads, type InstanceRef } from '../read-schema';
import {
  recipientBuckets,
  summarize,
  withTakesMail,
  type RecipientBucket,
  type RecipientFigures,
} from '../recipients/recipient-counts';
import type { Question } from '../worksheets/question.rules';
import { allowedForInstance, countToRemind, type InstanceAction } from './allowed-actions.rules';
import { audienceSize } from './conditions';
import { matchesFilter, type InstanceFilterOptions, type InstanceFilterValues } from './instance-filter';
import { groupsOfInstance } from './instance-groups';
import { sortKeyFor, type InstanceSort } from './instance-order';
import { peopleOfInstance, type ChosenPeople } from './instance-people';
import { requireOwnHomework } from './ownership';

export interface InstanceView extends RecipientFigures {
  id: string;
  assignmentId: string;
  title: string;
  type: AssignmentType;
  isReusable: boolean;
  runId: string | null;
  personId: string | null;
  person: { id: string; fullName: string; email: string } | null;
  people: ChosenPeople | null;
  groupId: string | null;
  groups: { id: string; name: string }[];
  isGroupAssignment: boolean;
  dueDate: Date;
  sendMode: 'immediate' | 'scheduled';
  scheduledSendDate: Date | null;
  timeZone: string;
  remindersEnabled: boolean;
  reminderFrequencyDays: number;
  recipientCount: number;
  heldCount: number;
  remindCount: number;
  allowedActions: InstanceAction[];
  correctedAt: Date | null;
  createdAt: Date;
}

interface InstanceOrder {
  sort?: InstanceSort;
  direction?: 'asc' | 'desc';
}

export interface InstanceFilter extends Paging, InstanceFilterValues, InstanceFilterOptions, InstanceOrder {}

export type SentText = Pick<AssignmentContent, 'instructions' | 'checklist' | 'attachments'> & {
  questions: Question[];
  scheme: MarkScheme | null;
};

type Derived = keyof RecipientFigures | 'groupId' | 'remindCount' | 'sendMode' | 'allowedActions';
type Row = Omit<InstanceView, Derived> & { canceled: boolean; waiting: boolean; buckets: RecipientBucket[] };

type Values = Arguments<Paging & InstanceFilterValues & { access: Access; now: number }>;

export async function listInstances(
  db: Sql,
  access: Access,
  filter: InstanceFilter,
  now: number,
): Promise<Page<InstanceView> & { total: number | null }> {
  await requireOwnHomework(db, access, filter);
  const { assignmentId, groupId, personId, search, cursor, limit } = filter;
  const { active, offered, scheduled, needs, throughGroups, sort, direction } = filter;
  const values = { access, now, assignmentId, groupId, personId, search, cursor, limit };
  const options = { active, offered, scheduled, needs, throughGroups };
  const { items, nextCursor } = toPage(await findPage(db, values, { ...options, sort, direction }), filter);
  // Counting all of history would make each year slower than the last.
  const [counted] = active ? await countMatching(db, values, options) : [];
  return { items: items.map((row) => toView(row, now)), nextCursor, total: counted?.total ?? null };
}

const findPage = compiledOnce((values: Values, options: InstanceFilterOptions & InstanceOrder) => {
  const { sort = 'createdAt', direction = 'desc' } = options;
  const query = rowsOf(values.access, values.groupId).where((eb) => matchesFilter(refs(eb), values, options));
  return onePage(query, [(rows) => sortKeyFor(sort, rows, values.now), direction], values);
});

const countMatching = compiledOnce((values: Values, options: InstanceFilterOptions) =>
  instancesOf(values.access)
    .select(countAll.as('total'))
    .where((eb) => matchesFilter(refs(eb), values, options)),
);

const findOne = compiledOnce(({ access, id }: Arguments<{ access: Access; id: string }>) =>
  rowsOf(access)
    .select((eb) => {
      const { i, a } = refs(eb);
      return [
        coalesce(i.instructions, a.instructions).as('instructions'),
        coalesce(i.checklist, a.checklist).as('checklist'),
        coalesce(i.attachments, a.attachments).as('attachments'),
        coalesce(i.questions, a.questions).as('questions'),
        caseWhen(isNull(i.title)).then(a.scheme).else(i.scheme).end().as('scheme'),
      ];
    })
    .where('i.id', '=', id),
);

export async function getInstance(
  db: Sql,
  access: Access,
  id: string,
  now: number,
): Promise<InstanceView & SentText> {
  const found = firstOf(await findOne(db, { access, id }), 'Homework');
  const [{ instructions, checklist, attachments, questions, scheme, ...row } = found] = await markRemoved(
    db,
    [found],
    'attachments',
  );
  return { ...toView(row, now), instructions, checklist, attachments, questions, scheme };
}

function instancesOf(access: Argument<Access>) {
  return homeworkReads
    .selectFrom('reads.instances as i')
    .innerJoin('reads.assignments as a', 'a.id', 'i.assignmentId')
    .where((eb) => inScope(access, refs(eb).i));
}

/** With a group, the status and the counts are those of its part. */
function rowsOf(access: Argument<Access>, groupId?: Argument<string>) {
  return instancesOf(access)
    .select((eb) => ['i.id', 'i.assignmentId', coalesce(eb.ref('i.title'), eb.ref('a.title')).as('title')])
    .select([
      'i.personId',
      'i.isToGroups as isGroupAssignment',
      'i.dueDate',
      'i.scheduledSendDate',
      'i.remindersEnabled',
      'i.reminderFrequencyDays',
    ])
    .select(['i.canceled', 'i.waiting', 'i.correctedAt', 'i.createdAt'])
    .select((eb) => {
      const { i, a } = refs(eb);
      return [
        (groupId ? sizeOfPart(groupId, i) : audienceSize(i)).as('recipientCount'),
        heldCount(i, groupId).as('heldCount'),
        coalesce(i.type, a.type).as('type'),
        'a.isReusable',
        'i.timeZone',
        'i.runId',
        personOf(i).as('person'),
        peopleOfInstance(i).as('people'),
        groupsOfInstance(i.id).as('groups'),
        recipientBuckets(i, groupId).as('buckets'),
      ];
    });
}

function personOf(i: InstanceRef): SqlValue<InstanceView['person']> {
  return scalar(
    homeworkReads
      .selectFrom('reads.people as p')
      .select((eb) => {
        const { id, fullName, email } = refs(eb).p;
        return jsonBuildObject({ id, fullName, email }).as('person');
      })
      .where('p.id', '=', i.personId),
  );
}

function toView({ canceled, waiting, buckets, ...row }: Row, now: number): InstanceView {
  // A group that was empty when the instance was sent has no part in it, and so nothing on its way.
  const isVoid = canceled || (!waiting && buckets.length === 0);
  const summary = summarize(buckets, { ...row, canceled: isVoid }, now);
  const facts = {
    status: summary.status,
    canceled,
    waiting,
    scheduled: row.scheduledSendDate !== null,
    dueAt: row.dueDate.getTime(),
    held: row.heldCount > 0,
    recipients: buckets.map(withTakesMail),
  };
  return {
    ...row,
    ...summary,
    remindCount: countToRemind(facts.recipients),
    allowedActions: allowedForInstance(facts, now),
    groupId: row.groups[0]?.id ?? null,
    sendMode: row.scheduledSendDate ? 'scheduled' : 'immediate',
  };
}
