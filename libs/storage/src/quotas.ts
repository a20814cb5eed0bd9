import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import type { Entitlements } from '@chalkpost/billing';
import type { Settings } from '@chalkpost/config';
import type { Sql } from '@chalkpost/database';
import { quotaOf, refuseBeyondQuota, type Quota, type StoredFile } from '@chalkpost/domain';
import { storeFile, type FileKey, type FileOwner, type FileStore } from '@chalkpost/files';
import { log, type Clock } from '@chalkpost/runtime';
import { Usage, type Claim } from './usage';

/** An upload claims room each time that this much more has come, and at its end, before it is kept. */
const CLAIM_EVERY = 2 * 1024 * 1024;

/** The one way into the file store for a new file. */
export class Quotas {
  private readonly usage: Usage;

  constructor(
    db: Sql,
    private readonly files: FileStore,
    private readonly entitlements: Entitlements,
    private readonly settings: Settings,
    clock: Clock,
  ) {
    this.usage = new Usage(db, files, clock);
  }

  async of(teacher: string): Promise<Quota & { used: number }> {
    return { ...(await this.quotaOf(teacher)), used: (await this.usage.of(teacher)).account };
  }

  /** As `storeFile`, but it also refuses a file for which its owner has no room. */
  async store(key: FileKey, name: string, content: Readable): Promise<StoredFile> {
    content.on('error', () => undefined);
    const [quota] = await Promise.all([this.quotaOf(key.teacher), this.usage.countIfDue(key.teacher)]);
    const claim: Claim = { id: randomUUID(), key, bytes: 0 };
    const sender = key.personId ? 'student' : 'teacher';
    let claiming: Promise<void> | undefined;
    const counted = Readable.from(
      inSteps(content, async (bytes) => {
        if (counted.destroyed) return;
        await (claiming = this.usage.claim({ ...claim, bytes }, (others) =>
          refuseBeyondQuota(quota, others, bytes, sender),
        ));
      }),
      { objectMode: false },
    );
    try {
      const file = await storeFile(this.files, key, name, counted);
      // A claim that stays counts as the file would.
      await this.usage.settle(claim).catch(leftToTheNextCount);
      return file;
    } catch (error) {
      counted.destroy();
      await claiming?.catch(() => undefined);
      if (claiming) await this.usage.release(claim).catch(leftToTheNextCount);
      throw error;
    }
  }

  /** For files that no event needs. It never fails. */
  async discard(owner: FileOwner, files: Pick<StoredFile, 'id' | 'size'>[]): Promise<void> {
    for (const { id, size } of files) {
      try {
        await this.files.delete({ ...owner, id });
      } catch (err) {
        log.warn({ err, fileId: id }, 'A file that nothing names is left in the store');
        continue;
      }
      await this.usage.subtract({ ...owner, id }, size).catch(leftToTheNextCount);
    }
  }

  /** After files were deleted from the store itself. */
  countAgain(teacher: string): Promise<void> {
    return this.usage.distrust(teacher);
  }

  private async quotaOf(teacher: string): Promise<Quota> {
    return quotaOf(await this.entitlements.planOf(teacher), this.settings.storagePerAccount);
  }
}

async function* inSteps(content: Readable, reached: (bytes: number) => Promise<void>): AsyncIterable<Buffer> {
  let [bytes, told] = [0, 0];
  for await (const chunk of content.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    bytes += chunk.length;
    if (bytes - told >= CLAIM_EVERY) await reached((told = bytes));
    yield chunk;
  }
  if (bytes > told) await reached(bytes);
}

function leftToTheNextCount(err: unknown): void {
  log.warn({ err }, 'The sum of an account’s files is off until they are next counted');
}
