export * from './checkpoints';
export { Database, notify, type Sql } from './database';
export * from './embedded/embedded-database';
export * from './migrate';
export * from './server/outage';
export * from './server/server-database';
