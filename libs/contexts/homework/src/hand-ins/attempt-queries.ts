import type { Sql } from '@chalkpost/database';
import type { StoredFile } from '@chalkpost/files';
import { one, type Page } from '@chalkpost/projections';
import { requireOwn } from '@chalkpost/roster';
import type { Access } from '@chalkpost/rules';
import { sql } from 'kysely';
import { showTicks, type Listed, type ShownTicks } from '../assignments/checklist.rules';
import { markRemoved } from '../files/removed-files';
import type { RecipientMerge, Review } from '../instances/instance-events.rules';
import {
  attemptsAfter,
  cameLate,
  joinedAttempts,
  type Attempt,
  type AttemptEvent,
  type DatedReview,
} from './attempts.rules';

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
export type AttemptsRow = Listed & { events: StoredEvent[] };

export async function listAttempts(
  db: Sql,
  access: Access,
  { instanceId, personId }: { instanceId: string; personId: string },
): Promise<Page<AttemptView>> {
  await requireOwn(db, access, { instanceId });
  const select = sql<AttemptsRow>`
    select i.type, i.checklist, i.item_ids, i.former_items,
      (select coalesce(json_agg(event order by revision), '[]') from reads.attempt_events
        where person_id = r.person_id and instance_id = r.instance_id) as events
    from reads.recipients r join reads.instances i on i.id = r.instance_id
    where r.teacher = ${access.workspace} and r.instance_id = ${instanceId} and r.person_id = ${personId}`;
  const items = attemptViews(await one(db, select, 'Recipient'));
  return { items: await markRemoved(db, items, 'files'), nextCursor: null };
}

export function attemptViews({ events, ...content }: AttemptsRow): AttemptView[] {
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
  const { number, metadata, work, review, reopened = false, earlierReviews } = attempt;
  return {
    number,
    answer: work?.answer ?? '',
    ...(work ? showTicks(content, work.ticked) : { checklist: [], formerTicks: [] }),
    files: work?.files ?? [],
    replyId: metadata?.replyId ?? null,
    submittedAt: metadata?.submittedAt ?? null,
    late: metadata ? cameLate(metadata) : false,
    ...(review ?? { feedback: null, score: null, reviewedAt: null, redo: false }),
    reopened,
    earlierReviews,
  };
}
