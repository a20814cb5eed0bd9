import { Database, type Migration } from '@chalkpost/database';
import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';

export const inboxMigrations: Migration[] = [
  {
    name: 'inbox-cursor',
    statements: [
      `create table inbox_cursor (
        single boolean primary key default true,
        mailbox text not null,
        last_uid bigint not null,
        waiting json not null,
        read_at bigint
      )`,
    ],
  },
];

/** A message that could not be processed yet. */
export interface Waiting {
  uid: number;
  tries: number;
  at: number;
  /** How many times in a row the process has died while it had this message open. */
  crashes?: number;
}

export interface CursorState {
  /** Stands for the account, the folder and its UIDVALIDITY. */
  mailbox: string;
  lastUid: number;
  waiting: Waiting[];
  /** Every message that had arrived by this time has been checked. */
  readAt: number | null;
}

/** How far the inbox has been read. If it is lost, everything is read again, and the log rejects the duplicates. */
@Injectable()
export class InboxCursor {
  constructor(private readonly database: Database) {}

  async stateFor(mailbox: string): Promise<CursorState> {
    const state = await this.read();
    return state?.mailbox === mailbox ? state : { mailbox, lastUid: 0, waiting: [], readAt: null };
  }

  async readAt(): Promise<number | undefined> {
    return (await this.read())?.readAt ?? undefined;
  }

  async save({ mailbox, lastUid, waiting, readAt }: CursorState): Promise<void> {
    await sql`
      insert into inbox_cursor (mailbox, last_uid, waiting, read_at)
      values (${mailbox}, ${lastUid}, ${JSON.stringify(waiting)}::text::json, ${readAt})
      on conflict (single) do update set mailbox = excluded.mailbox, last_uid = excluded.last_uid,
        waiting = excluded.waiting, read_at = excluded.read_at`.execute(this.database.sql);
  }

  private async read(): Promise<CursorState | undefined> {
    const query = sql<CursorState>`select mailbox, last_uid, waiting, read_at from inbox_cursor`;
    return (await query.execute(this.database.sql)).rows[0];
  }
}
