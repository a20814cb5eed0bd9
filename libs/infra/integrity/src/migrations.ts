import type { Migration } from '@chalkpost/database';

export const integrityMigrations: Migration[] = [
  {
    name: 'log damage and the file store',
    statements: [
      `create table log_damage (stream text primary key, revision integer not null, lost_id uuid, fault text not null)`,
      `create table file_store (marker uuid not null)`,
    ],
  },
];
