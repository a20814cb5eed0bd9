import { column, defineTable, type Projection } from '@chalkpost/projections';
import type { HomeworkPlanEvent, HomeworkPlanStep } from './plan.rules';

export const planTable = defineTable(
  'plans',
  {
    id: column.uuid,
    teacher: column.uuid,
    name: column.text,
    description: column.text.orNull(),
    steps: column.jsonb.of<HomeworkPlanStep[]>(),
    position: column.sortableText,
    createdAt: column.time,
    deletedAt: column.time.orNull(),
  },
  { key: ['id'] },
);

export const planProjection: Projection<HomeworkPlanEvent> = {
  statements: [planTable.create, `create index on plans (teacher, position) where deleted_at is null`],

  project(event, rows) {
    const { streamId: id, teacher, position, occurredAt: at } = event;
    if (event.type === 'PlanDeleted') return rows.update(planTable, { id, deletedAt: at });
    if (event.type !== 'PlanSaved') return;
    const content = { id, ...event.text, steps: event.data.steps };
    if (event.data.isNew)
      rows.put(planTable, { ...content, teacher, position, createdAt: at, deletedAt: null });
    else rows.update(planTable, content);
  },
};
