export * from './checkpoints';
export { Database, hasTable, notify, type Lock, type Sql } from './database';
export * from './embedded/embedded-database';
export * from './embedded/embedded-sql';
export * from './embedded/folder-lock';
export * from './migrate';
export * from './server/outage';
export * from './server/server-database';
export * from './embedded/short-path';
