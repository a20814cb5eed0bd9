import { Database } from '@chalkpost/database';
import { KeyRing, Streams, systemOrigin, type Cause, type Outcome } from '@chalkpost/event-store';
import { FileStore, type FileOwner } from '@chalkpost/files';
import { forgetStored } from '@chalkpost/homework';
import { LocalMailbox } from '@chalkpost/mail';
import { dropAbandonedTables, ReadTables } from '@chalkpost/projections';
import { recordErasure, rosterStream, type RosterEvent } from '@chalkpost/roster';
import { Injectable } from '@nestjs/common';

/** Carries out an erasure request. Every step is idempotent, so after a crash it is simply run again. */
@Injectable()
export class Erasure {
  constructor(
    private readonly streams: Streams,
    private readonly keys: KeyRing,
    private readonly database: Database,
    private readonly files: FileStore,
    private readonly mailbox: LocalMailbox,
    private readonly readTables: ReadTables,
  ) {}

  /**
   * A hand-in or a bounce can still be appended, and projected, between the request and the tombstone. So the read
   * tables drop the person's text on a second event, which comes after the tombstone and so after all that was readable.
   */
  async erasePerson(personId: string, cause: Cause): Promise<Outcome<RosterEvent>> {
    const { teacher } = cause;
    await this.keys.erase(personId);
    const outcome = await this.streams.execute(rosterStream, teacher, systemOrigin(cause), (roster) =>
      recordErasure(roster, personId),
    );
    await this.removeStored({ teacher, personId });
    return outcome;
  }

  /** Call it only after the tombstone is written. Whatever is stored later then sees it, and removes itself. */
  async removeStored(owner: FileOwner): Promise<void> {
    await dropAbandonedTables(this.database, this.readTables);
    await forgetStored(this.database.sql, owner);
    await this.mailbox.forget(owner.personId ?? owner.teacher);
    await this.files.deleteAll(owner);
  }
}
