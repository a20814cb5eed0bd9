import { embeddedSql } from '@chalkpost/database';
import { PGlite } from '@electric-sql/pglite';
import { CompiledQuery } from 'kysely';

/** The real database, in memory. It outlives every crash, and is emptied between seeds. */
export class Postgres {
  listeners = new Set();
  locks = new Map();

  static async open() {
    const postgres = new Postgres();
    postgres.pglite = await PGlite.create();
    postgres.sql = await embeddedSql(postgres.pglite);
    postgres.pglite.onNotification((channel, payload) => {
      for (const listener of postgres.listeners) if (listener.channel === channel) listener.hear(payload);
    });
    return postgres;
  }

  async rows(text, ...parameters) {
    return (await this.sql.executeQuery(CompiledQuery.raw(text, parameters))).rows;
  }

  async empty() {
    this.listeners.clear();
    this.locks.clear();
    await this.rows('drop schema if exists reads, reads_next, public cascade');
    await this.rows('create schema public');
    await this.rows('vacuum');
  }

  close() {
    return this.pglite.close();
  }
}
