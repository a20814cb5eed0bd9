import type { Database } from '@chalkpost/database';
import { recordErasure, rosterStream, type RosterEvent } from '@chalkpost/domain';
import { systemOrigin, type Cause, type KeyRing, type Outcome, type Streams } from '@chalkpost/event-store';
import type { FileOwner, FileStore } from '@chalkpost/files';
import type { LocalMailbox } from '@chalkpost/mail';
import { dropAbandonedTables } from '@chalkpost/read-models';
import { forgetStored } from '@chalkpost/storage';

/** What follows a request to erase. Every step can be repeated, so after a crash it is simply run again. */
export class Erasure {
  constructor(
    private readonly streams: Streams,
    private readonly keys: KeyRing,
    private readonly database: Database,
    private readonly files: FileStore,
    private readonly mailbox: LocalMailbox,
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

  /** Only after the tombstone: what arrives later finds that, and removes itself. */
  async removeStored(owner: FileOwner): Promise<void> {
    await dropAbandonedTables(this.database);
    await forgetStored(this.database.sql, owner);
    await this.mailbox.forget(owner.personId ?? owner.teacher);
    await this.files.deleteAll(owner);
  }
}
