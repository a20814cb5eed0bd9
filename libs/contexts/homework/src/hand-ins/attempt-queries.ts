import type { Sql } from '@chalkpost/database';
import type { StoredFile } from '@chalkpost/files';
import { inScope, jsonList, notNull, one, refs, type Page, type SqlValue } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { showTicks, type Listed, type ShownTicks } from '../assignments/checklist.rules';
import { markRemoved } from '../files/removed-files';
import type { CorrectionIds, RecipientMerge, Review } from '../instances/instance-events.rules';
import { requireOwnHomework } from '../instances/ownership';
import type { Breakdown } from '../marking/mark-sheet.rules';
import { homeworkReads, type RecipientRef } from '../read-schema';
import type { Answers } from '../worksheets/question.rules';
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
  held: boolean;
  breakdown: Breakdown | null;
  answers: Answers;
  /** To questions that a correction has taken out. */
  formerAnswers: { prompt: string; answer: string }[];
  earlierReviews: DatedReview[];
}

type StoredEvent = (AttemptEvent | { type: 'RecipientsMerged'; data: RecipientMerge }) & { namedId: string };
export type AttemptsRow = Listed & CorrectionIds & { events: StoredEvent[] };

export async function listAttempts(
  db: Sql,
  access: Access,
  { instanceId, personId }: { instanceId: string; personId: string },
): Promise<Page<AttemptView>> {
  await requireOwnHomework(db, access, { instanceId });
  const query = homeworkReads
    .selectFrom('reads.recipients as r')
    .innerJoin('reads.instances as i', 'i.id', 'r.instanceId')
    .select((eb) => {
      const { r, i } = refs(eb);
      return [
        notNull(i.type).as('type'),
        notNull(i.checklist).as('checklist'),
        'i.itemIds',
        'i.formerItems',
        'i.formerQuestions',
        attemptEventsOf(r).as('events'),
      ];
    })
    .where((eb) => inScope(access, refs(eb).r))
    .where('r.instanceId', '=', instanceId)
    .where('r.personId', '=', personId);
  const items = attemptViews(await one(db, query, 'Recipient'));
  return { items: await markRemoved(db, items, 'files'), nextCursor: null };
}

/** The projection keeps of each event only the fields that `attemptViews` reads. */
export function attemptEventsOf(r: RecipientRef): SqlValue<StoredEvent[]> {
  return homeworkReads
    .selectFrom('reads.attemptEvents as kept')
    .select((eb) =>
      jsonList(eb.ref('kept.event').$castTo<StoredEvent>(), eb.ref('kept.revision')).as('events'),
    )
    .where('kept.personId', '=', r.personId)
    .where('kept.instanceId', '=', r.instanceId)
    .$asScalar();
}

export function attemptViews(
  { events, ...content }: AttemptsRow,
  shown = (attempts: Attempt[]): Attempt[] => attempts,
): AttemptView[] {
  return shown(attemptsIn(events)).map((attempt) => toView(attempt, content));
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

function toView(attempt: Attempt, content: Listed & CorrectionIds): AttemptView {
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
    held: review?.held ?? false,
    breakdown: review?.breakdown ?? null,
    answers: work?.answers ?? {},
    formerAnswers: (content.formerQuestions ?? []).flatMap(({ id, kind, prompt }) => {
      const values = work?.answers?.[id];
      return values && kind !== 'upload' ? { prompt, answer: values.join(', ') } : [];
    }),
    reopened,
    earlierReviews,
  };
}
