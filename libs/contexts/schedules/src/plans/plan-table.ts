import type { Projection, Table } from '@chalkpost/projections';
import type { PlanContent, PlanEvent } from './plan.rules';

interface PlanRow extends PlanContent {
  id: string;
  teacher: string;
  position: string;
  createdAt: string;
  deletedAt: string | null;
}

const plans: Table<PlanRow> = { name: 'plans', key: ['id'] };

export const planProjection: Projection<PlanEvent> = {
  statements: [
    `create table plans (
      id uuid primary key, teacher uuid, name text, description text, steps jsonb,
      position text collate "C", created_at timestamptz, deleted_at timestamptz
    )`,
    `create index on plans (teacher, position) where deleted_at is null`,
  ],

  project(event, rows) {
    const { streamId: id, teacher, position, occurredAt: at } = event;
    if (event.type === 'PlanDeleted') return rows.update(plans, { id, deletedAt: at });
    if (event.type !== 'PlanSaved') return;
    const content = { id, ...event.text, steps: event.data.steps };
    if (event.data.isNew) rows.put(plans, { ...content, teacher, position, createdAt: at, deletedAt: null });
    else rows.update(plans, content);
  },
};
