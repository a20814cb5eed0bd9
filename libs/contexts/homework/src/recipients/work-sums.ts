import { column, defineTable, type Changes, type Sums } from '@chalkpost/projections';
import { sql } from 'kysely';

/**
 * What the recipients add up to, so that no screen counts years of them. Each counts in two rows: that of its instance,
 * and that of its person and the instance's audience. Canceled work counts nowhere.
 *
 * Time passes without an event, so open work is summed as open, overdue or not. `open_work` is to be handed in, and
 * `open_plain` has nothing to hand in.
 */
export const workSumTable = defineTable(
  'workSums',
  {
    subject: column.uuid,
    audience: column.uuid,
    per: column.text.of<'person' | 'instance'>(),
    teacher: column.uuid,
    completed: column.integer,
    late: column.integer,
    openWork: column.integer,
    openPlain: column.integer,
    scores: column.integer,
    scoreSum: column.numeric,
    /** Of the scores that have a maximum. */
    points: column.numeric,
    maxPoints: column.numeric,
  },
  { key: ['subject', 'audience'] },
);

export const workSumStatements = [
  workSumTable.create,
  `create index on work_sums (audience) where per = 'instance'`,
];

const counts = {
  completed: `progress in ('submitted', 'done')`,
  late: `progress in ('submitted', 'done') and late`,
  open_work: `progress = 'open' and expects_work`,
  open_plain: `progress = 'open' and not expects_work`,
  scores: `progress <> 'canceled' and score is not null`,
};

const counted = Object.values(counts).map((condition) => `sum(case when ${condition} then sign else 0 end)`);
const added = Object.keys(counts).map((column) => `${column} = work_sums.${column} + excluded.${column}`);

const hasMaximum = `${counts.scores} and max_score is not null`;
const amounts = {
  score_sum: ['score', counts.scores],
  points: ['score', hasMaximum],
  max_points: ['max_score', hasMaximum],
};

// Without trim_scale, 1.5 - 1.5 would leave 0.0 where a rebuild has 0.
const summed = Object.values(amounts).map(
  ([value, condition]) =>
    `trim_scale(coalesce(sum(sign * ${value}::numeric) filter (where ${condition}), 0))`,
);
const increased = Object.keys(amounts).map(
  (column) => `${column} = trim_scale(work_sums.${column} + excluded.${column})`,
);

export const workSums: Sums = {
  of: ['teacher', 'progress', 'expectsWork', 'late', 'score', 'maxScore'],

  add: (recipients, sign, schema) => sql`
    insert into ${sql.id(schema, 'work_sums')}
    select subject, audience, per, teacher, ${sql.raw([...counted, ...summed].join(', '))}
    from (${recipients}) r, (select ${sign}::integer as sign) s,
      lateral (select audience from ${sql.id(schema, 'instances')} where id = r.instance_id limit 1) i,
      lateral (values ('person', r.person_id), ('instance', r.instance_id)) ways (per, subject)
    group by subject, audience, per, teacher
    on conflict (subject, audience) do update
    set ${sql.raw([...added, ...increased].join(', '))}`,
};

const noWork = { completed: 0, openWork: 0, openPlain: 0 };

/** For a person whose work passes to another. A rebuild, which does both in one batch, would never have made these rows. */
export function dropEmptySums(rows: Changes, personId: string): void {
  rows.deleteWhere(workSumTable, { subject: personId, ...noWork });
}
