import type { Sql } from '@chalkpost/database';
import {
  attemptsAfter,
  cameLate,
  joinedAttempts,
  showTicks,
  type Attempt,
  type AttemptEvent,
  type DatedReview,
  type Listed,
  type RecipientMerge,
  type Review,
  type ShownTicks,
  type StoredFile,
} from '@chalkpost/domain';
import { sql } from 'kysely';
import { heldOnPerson, heldRows } from '../downloads/download-rows';
import { markRemoved } from '../files/removed-files';
import { requireOwn } from '../querying/ownership';
import { one, type Page } from '../querying/paging';

export interface AttemptView extends Review, ShownTicks {
  number: number;
  answer: string;
  files: StoredFile[];
  replyId: string | null;
  submittedAt: string | null;
  late: boolean;
  reviewedAt: string | null;
  redo: boolean;
  reopened: boolean;
  earlierReviews: DatedReview[];
}

type StoredEvent = (AttemptEvent | { type: 'RecipientsMerged'; data: RecipientMerge }) & { namedId: string };
type Row = Listed & { events: StoredEvent[] };

export async function listAttempts(
  db: Sql,
  teacher: string,
  { instanceId, personId }: { instanceId: string; personId: string },
): Promise<Page<AttemptView>> {
  await requireOwn(db, teacher, { instanceId });
  const select = sql<Row>`
    select i.type, i.checklist, i.item_ids, i.former_items,
      (select coalesce(json_agg(event order by revision), '[]') from reads.attempt_events
        where person_id = r.person_id and instance_id = r.instance_id) as events
    from reads.recipients r join reads.instances i on i.id = r.instance_id
    where r.teacher = ${teacher} and r.instance_id = ${instanceId} and r.person_id = ${personId}`;
  const items = viewsOf(await one(db, select, 'Recipient'));
  return { items: await markRemoved(db, items, 'files'), nextCursor: null };
}

/** For the downloads: all of a teacher's, or those of one person. */
export async function* heldAttempts(db: Sql, teacher: string, personId?: string): AsyncIterable<object> {
  const rows = personId
    ? heldOnPerson<Row>(db, teacher, 'attempts', personId)
    : heldRows<Row>(db, teacher, 'attempts');
  for await (const { type, checklist, itemIds, formerItems, events, ...whose } of rows)
    for (const attempt of viewsOf({ type, checklist, itemIds, formerItems, events }))
      yield { ...whose, ...attempt };
}

function viewsOf({ events, ...content }: Row): AttemptView[] {
  return attemptsIn(events).map((attempt) => toView(attempt, content));
}

/** Until two people are merged, each has attempts of their own. */
function attemptsIn(events: StoredEvent[]): Attempt[] {
  const byPerson = new Map<string, Attempt[]>();
  for (const event of events) {
    const own = byPerson.get(event.namedId) ?? [];
    if (event.type === 'RecipientsMerged') {
      const theirs = byPerson.get(event.data.fromPersonId) ?? [];
      byPerson.delete(event.data.fromPersonId);
      byPerson.set(
        event.namedId,
        event.data.takesOver ? joinedAttempts(own, theirs) : joinedAttempts(theirs, own),
      );
    } else byPerson.set(event.namedId, attemptsAfter(own, event));
  }
  return [...byPerson.values()].flat();
}

function toView(attempt: Attempt, content: Listed): AttemptView {
  const { number, receipt, work, review, reopened = false, earlierReviews } = attempt;
  return {
    number,
    answer: work?.answer ?? '',
    ...(work ? showTicks(content, work.ticked) : { checklist: [], formerTicks: [] }),
    files: work?.files ?? [],
    replyId: receipt?.replyId ?? null,
    submittedAt: receipt?.submittedAt ?? null,
    late: receipt ? cameLate(receipt) : false,
    ...(review ?? { feedback: null, score: null, reviewedAt: null, redo: false }),
    reopened,
    earlierReviews,
  };
}
