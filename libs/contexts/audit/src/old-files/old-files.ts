import { accountOf } from '@chalkpost/accounts';
import { Database } from '@chalkpost/database';
import { EventLog, START, Streams, type Origin, type Position } from '@chalkpost/event-store';
import { FileStore, type FileKey } from '@chalkpost/files';
import {
  Drafts,
  instanceStream,
  joinedAnnotations,
  Quotas,
  readAnnotations,
  recordRemoval,
  storageStream,
  type Recipient,
} from '@chalkpost/homework';
import { Progress } from '@chalkpost/projections';
import { readStart, type Access } from '@chalkpost/rules';
import { Clock, StoreUnavailable } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { findFinishedBefore, findUnusedUploads } from './old-file-queries';

/** Their ids fit into one append with room to spare. */
const FILES_AT_ONCE = 5_000;
const WAIT_FOR_PROJECTOR = 2_000;

/** Finds and removes the files that nothing open needs: `docs/operators/storage.md` has the rules. */
@Injectable()
export class OldFiles {
  constructor(
    private readonly database: Database,
    private readonly log: EventLog,
    private readonly progress: Progress,
    private readonly streams: Streams,
    private readonly store: FileStore,
    private readonly drafts: Drafts,
    private readonly quotas: Quotas,
    private readonly clock: Clock,
  ) {}

  /** `date` is a day in the teacher's zone. */
  async find(access: Access, date: string): Promise<(FileKey & { size: number })[]> {
    const now = this.clock.now();
    // Tables that lag behind could show an attachment as unused.
    if (!(await this.progress.reaches(await this.log.head(), this.clock.now() + WAIT_FOR_PROJECTOR)))
      throw new StoreUnavailable('The read tables', new Error('They are behind the log'));
    const { profile, branding } = await accountOf(this.streams, access.workspace);
    const before = readStart(date, profile.timeZone, 'before');
    const ids = new Set(await findUnusedUploads(this.database.sql, access, before, now));
    if (branding.brand.logo) ids.delete(branding.brand.logo.id);
    for (const instanceId of await findFinishedBefore(this.database.sql, access, before))
      for (const id of await this.finishedWorkOf(access, instanceId, before)) ids.add(id);

    const found = [];
    for await (const file of this.store.sizesOf({ teacher: access.workspace }))
      if (ids.has(file.id)) found.push(file);
    return found;
  }

  /** After a failure, the same request finds what is left. */
  async remove(origin: Origin, date: string): Promise<Position> {
    const { workspace: teacher } = origin;
    const files = await this.find(origin, date);
    // A part that passed for a repeat of the one before would be deleted with no event.
    const each = { ...origin, requestDigest: undefined };
    let position = START;
    try {
      while (files.length > 0) {
        const part = files.splice(0, FILES_AT_ONCE);
        const ids = part.map(({ id }) => id);
        ({ position } = await this.streams.execute(storageStream, teacher, each, (removed) =>
          recordRemoval(removed, ids),
        ));
        for (const file of part) await this.store.delete(file);
      }
    } finally {
      await this.quotas.countAgain(teacher);
    }
    return position;
  }

  private async finishedWorkOf(access: Access, instanceId: string, before: number): Promise<string[]> {
    const isOld = ({ progress, dueAt }: Recipient): boolean =>
      (progress === 'done' || progress === 'canceled') && dueAt < before;
    const { recipients } = await this.streams.read(instanceStream, instanceId, access.workspace);
    const ids = [...recipients.filter(isOld)].map(async ([personId, recipient]) => {
      const { sentFiles, draftedFiles } = recipient;
      const draft = await this.drafts.find({ teacher: access.workspace, instanceId, personId });
      const inDraft = [...(draft?.content?.work.files ?? []), ...(draft?.content?.loose ?? [])];
      // The picture under a page's ink is a copy of the student's file, and goes with it.
      const { pages } = joinedAnnotations(
        await readAnnotations(this.streams, { teacher: access.workspace, instanceId, personId }, recipient),
      );
      const pictures = pages.flatMap(({ picture }) => picture?.file.id ?? []);
      return [
        ...pictures,
        ...(sentFiles ?? []),
        ...(draftedFiles?.keys() ?? []),
        ...inDraft.map(({ id }) => id),
      ];
    });
    return (await Promise.all(ids)).flat();
  }
}
