import { attemptEventsOf, settledDeliveryOf } from '@chalkpost/homework';
import {
  jsonList,
  notNull,
  refs,
  scalar,
  type Condition,
  type RowRefs,
  type SqlValue,
  type Subquery,
} from '@chalkpost/projections';
import { groupsOfPerson } from '@chalkpost/roster';
import { expressionBuilder, sql, type Expression, type SelectQueryBuilder } from 'kysely';
import { jsonBuildObject } from 'kysely/helpers/postgres';
import { auditReads } from '../read-schema';

/** How a download pages through a query. */
export interface DownloadPaging {
  /** The row that decides who may see it. */
  row: { teacher: Expression<string> };
  /** Columns that are unique together. */
  key: Expression<string>[];
  /** Whom a row is about. */
  person?: Expression<string>;
}

export interface DownloadSource<Row> extends DownloadPaging {
  /** The first rows that meet the condition, each with its key. */
  first(limit: number, where: Condition): Subquery<Row & { pageKey: string[] }>;
}

function source<DB, TB extends keyof DB, Row, Paging extends DownloadPaging>(
  query: SelectQueryBuilder<DB, TB, Row>,
  pagingOf: (rows: NoInfer<RowRefs<DB, TB>>) => Paging,
): Paging & DownloadSource<Row> {
  const paging = pagingOf(refs(expressionBuilder(query)));
  const key = sql.join(paging.key);
  const keyed = query.select(sql`json_build_array(${key})`.as('pageKey')).orderBy(key);
  return {
    ...paging,
    first: (limit, where) => keyed.where(where).limit(limit).$castTo<Row & { pageKey: string[] }>(),
  };
}

const recipients = auditReads
  .selectFrom('reads.recipients as t')
  .innerJoin('reads.instances as i', 'i.id', 't.instanceId')
  .innerJoin('reads.people as p', 'p.id', 't.personId')
  .select(['t.instanceId', 'i.title', 't.personId', 'p.fullName']);

/** The columns are named one by one, so that a new one gets into a download only by choice. */
export const downloadSources = {
  people: source(
    auditReads
      .selectFrom('reads.people as t')
      .select(['id', 'fullName', 'email', 'guardianEmail', 'externalId', 'notes', 'unsubscribed'])
      .select(['guardianUnsubscribed', 'createdAt', 'updatedAt', 'archivedAt', 'deletedAt', 'erasedAt'])
      .select((eb) => groupsOfPerson(eb.ref('t.id')).as('groups')),
    ({ t }) => ({ row: t, key: [t.id], person: t.id }),
  ),
  groups: source(
    auditReads
      .selectFrom('reads.groups as t')
      .select(['id', 'name', 'description', 'createdAt', 'archivedAt', 'deletedAt'])
      .select((eb) =>
        eb
          .selectFrom('reads.memberships as m')
          .select((eb) => jsonList(eb.ref('m.personId'), eb.ref('m.personId')).as('ids'))
          .whereRef('m.groupId', '=', 't.id')
          .as('memberIds'),
      ),
    ({ t }) => ({ row: t, key: [t.position] }),
  ),
  assignments: source(
    auditReads
      .selectFrom('reads.assignments as t')
      .select(['id', 'title', 'instructions', 'description', 'type', 'checklist', 'attachments'])
      .select(['questions', 'scheme', 'isReusable', 'tags', 'createdAt', 'updatedAt', 'deletedAt']),
    ({ t }) => ({ row: t, key: [t.position] }),
  ),
  plans: source(
    auditReads
      .selectFrom('reads.plans as t')
      .select(['id', 'name', 'description', 'steps', 'createdAt', 'deletedAt']),
    ({ t }) => ({ row: t, key: [t.position] }),
  ),
  runs: source(
    auditReads
      .selectFrom('reads.runs as t')
      .select([
        'id',
        'planId',
        'weekdays',
        'personId',
        'groupIds',
        'timeZone',
        'sendTime',
        'paused',
        'canceled',
      ])
      .select((eb) => ['createdAt', stepsOfRun(eb.ref('t.id')).as('steps')]),
    ({ t }) => ({ row: t, key: [t.position] }),
  ),
  instances: source(
    auditReads
      .selectFrom('reads.instances as t')
      .select(['id', 'assignmentId', 'runId', 'personId', 'title', 'instructions', 'type', 'checklist'])
      .select(['itemIds', 'formerItems', 'attachments', 'dueDate', 'leavesAt', 'correctedAt', 'timeZone'])
      .select(['remindersEnabled', 'reminderFrequencyDays', 'waiting', 'canceled', 'createdAt'])
      .select(['questions', 'formerQuestions', 'scheme'])
      .select((eb) =>
        eb
          .selectFrom('reads.instanceGroups as ig')
          .select((eb) => jsonList(eb.ref('ig.groupId'), eb.ref('ig.groupId')).as('ids'))
          .whereRef('ig.instanceId', '=', 't.id')
          .as('groupIds'),
      )
      .select((eb) =>
        eb
          .selectFrom('reads.instancePeople as ip')
          .select((eb) => jsonList(eb.ref('ip.personId'), eb.ref('ip.personId')).as('ids'))
          .whereRef('ip.instanceId', '=', 't.id')
          .as('personIds'),
      ),
    ({ t }) => ({ row: t, key: [t.position] }),
  ),
  recipients: source(
    recipients
      .select((eb) => ['t.progress', 't.dueDate', settledDeliveryOf(refs(eb).t).as('delivery'), 't.sentAt'])
      .select(['t.submittedAt', 't.late', 't.feedback', 't.score', 't.redo', 't.reviewedAt', 't.onTimeAt'])
      .select(['t.maxScore', 't.marksHeld']),
    ({ t }) => ({ row: t, key: [t.instanceId, t.personId], person: t.personId }),
  ),
  /** The questions that each recipient was asked, which hold no keys. */
  worksheets: source(
    recipients.select(['i.questions', 'i.formerQuestions']).where('i.type', '=', 'worksheet'),
    ({ t }) => ({ row: t, key: [t.instanceId, t.personId], person: t.personId }),
  ),
  /** It names no `person`, so a person's export cannot read it. */
  markSheets: source(
    recipients
      .innerJoin('reads.markSheets as s', (join) =>
        join.onRef('s.instanceId', '=', 't.instanceId').onRef('s.personId', '=', 't.personId'),
      )
      .select('s.sheet'),
    ({ t }) => ({ row: t, key: [t.instanceId, t.personId] }),
  ),
  submissions: source(
    auditReads
      .selectFrom('reads.submissions as t')
      .innerJoin('reads.instances as i', 'i.id', 't.instanceId')
      .innerJoin('reads.people as p', 'p.id', 't.personId')
      .innerJoin('reads.recipients as r', (join) =>
        join.onRef('r.instanceId', '=', 't.instanceId').onRef('r.personId', '=', 't.personId'),
      )
      .select(['t.instanceId', 'i.title', 't.personId', 'p.fullName', 't.answer', 't.ticked', 't.files'])
      .select(['t.answers', 't.submittedAt', 't.late', 't.replyId', 'r.feedback', 'r.score'])
      .select(['r.maxScore', 'r.reviewedAt', 'r.redo', 'r.marksHeld']),
    ({ t }) => ({ row: t, key: [t.position], person: t.personId }),
  ),
  /** `heldAttempts` folds these. */
  attempts: source(
    recipients.select((eb) => {
      const { t, i } = refs(eb);
      return [
        notNull(i.type).as('type'),
        notNull(i.checklist).as('checklist'),
        'i.itemIds',
        'i.formerItems',
        'i.formerQuestions',
        attemptEventsOf(t).as('events'),
      ];
    }),
    ({ t }) => ({ row: t, key: [t.instanceId, t.personId], person: t.personId }),
  ),
  replies: source(
    auditReads
      .selectFrom('reads.replies as t')
      .innerJoin('reads.instances as i', 'i.id', 't.instanceId')
      .innerJoin('reads.people as p', 'p.id', 't.personId')
      .select([
        't.id',
        't.instanceId',
        'i.title',
        't.personId',
        'p.fullName',
        't.sender as from',
        't.subject',
      ])
      .select(['t.text', 't.files', 't.original', 't.failedDmarc', 't.receivedAt']),
    ({ t }) => ({ row: t, key: [t.position], person: t.personId }),
  ),
  mails: source(
    auditReads
      .selectFrom('reads.mails as t')
      .innerJoin('reads.instances as i', 'i.id', 't.instanceId')
      .innerJoin('reads.people as p', 'p.id', 't.personId')
      .select(['t.instanceId', 'i.title', 't.personId', 'p.fullName'])
      .select(['t.reader', 't.kind', 't.address', 't.outcome', 't.detail', 't.at']),
    ({ t }) => ({ row: t, key: [t.position], person: t.personId }),
  ),
  files: source(
    auditReads
      .selectFrom('reads.files as t')
      .leftJoin('reads.people as p', 'p.id', 't.personId')
      .select(['t.id', 't.name', 't.mediaType', 't.size', 't.gaps', 't.personId', 'p.fullName']),
    ({ t }) => ({ row: t, key: [t.id] }),
  ),
};

function stepsOfRun(runId: Expression<string>): SqlValue<object[]> {
  return auditReads
    .selectFrom('reads.runSteps as s')
    .select((eb) => {
      const { assignmentId, sendDate, dueAfterDays, instanceId, skipped, held, dueDate, step } = refs(eb).s;
      const waivedFor = auditReads
        .selectFrom('reads.stepDecisions as d')
        .select((eb) =>
          eb.fn.agg<string[] | null>('json_agg', ['d.personId']).orderBy('d.personId').as('ids'),
        )
        .where('d.runId', '=', runId)
        .where('d.step', '=', step)
        .where((eb) => eb.ref('d.waived'));
      const terms = { assignmentId, sendDate, dueAfterDays, instanceId, skipped, held };
      return jsonList(
        jsonBuildObject({ ...terms, newDueDate: dueDate, waivedFor: scalar(waivedFor) }),
        step,
      ).as('steps');
    })
    .where('s.runId', '=', runId)
    .$asScalar();
}
