import type { Migration } from '@chalkpost/database';

/** The tables of one owner of migrations that cannot be rebuilt from the log. */
export interface PrimaryTables {
  owner: string;
  migrations: Migration[];
  /** Each table comes after those that it references. */
  tables: string[];
}
