import { Readable } from 'node:stream';
import { withGaps, type FileOwner, type Original, type StoredFile } from '@chalkpost/files';
import type { Attached, ReplyBody } from '@chalkpost/incoming-mail';
import { Injectable } from '@nestjs/common';
import { StorageFull } from '../../files/quota.rules';
import { Quotas } from '../../files/quotas';
import type { ReplyText } from '../../instances/instance-events.rules';
import { filesThatFit, whatFits, type Kept } from './what-fits';

export type Stored = Kept & Pick<ReplyText, 'files' | 'original'>;

/** Returns the same ids after a crash, so a retry leaves no second copy. */
type IdOf = (what: string) => string;

const ORIGINAL_NAME = 'whole-mail.eml';

/** Puts a reply's files and its original into the sender's folder, as far as they have room. */
@Injectable()
export class ReplyKeeper {
  constructor(private readonly quotas: Quotas) {}

  /** The files are stored first, so that the raw message never uses up their quota. */
  async keep(owner: FileOwner, idOf: IdOf, body: ReplyBody, source: Buffer): Promise<Stored> {
    const wanted = filesThatFit(body).map((file, index) => ({ ...file, id: idOf(`file ${index}`) }));
    const files = await this.storeAll(owner, wanted);
    const { rest, gaps } = withGaps(source, files ? wanted : []);
    const message = { id: idOf('original'), name: ORIGINAL_NAME, content: rest };
    const stored = await this.storeAll(owner, [message]).catch(async (error: unknown) => {
      await this.quotas.discard(owner, files ?? []);
      throw error;
    });
    const original: Original | null = stored?.[0] ? { ...stored[0], gaps } : null;
    const room = { forFiles: files !== undefined, forOriginal: original !== null };
    return { ...whatFits(body, room), files: files ?? [], original };
  }

  /** Undefined if not all of them have room. */
  private async storeAll(
    owner: FileOwner,
    files: (Attached & { id: string })[],
  ): Promise<StoredFile[] | undefined> {
    const stored: StoredFile[] = [];
    try {
      for (const { id, name, content } of files)
        stored.push(await this.quotas.store({ ...owner, id }, name, Readable.from([content])));
      return stored;
    } catch (error) {
      // Each try would otherwise count the same files again.
      await this.quotas.discard(owner, stored);
      if (error instanceof StorageFull) return undefined;
      throw error;
    }
  }
}
