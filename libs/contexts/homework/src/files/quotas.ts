import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { Entitlements } from '@chalkpost/accounts';
import { Settings } from '@chalkpost/config';
import { Database } from '@chalkpost/database';
import { FileStore, storeFile, type FileKey, type FileOwner, type StoredFile } from '@chalkpost/files';
import { Clock, log } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { quotaOf, refuseBeyondQuota, type Quota } from './quota.rules';
import { StorageMeter, type UploadClaim } from './storage-use';

/** An upload claims quota each time that this much more has arrived, and again at its end, before it is kept. */
const CLAIM_EVERY = 2 * 1024 * 1024;

/** The one way into the file store for a new file. */
@Injectable()
export class Quotas {
  private readonly usage: StorageMeter;

  constructor(
    database: Database,
    private readonly files: FileStore,
    private readonly entitlements: Entitlements,
    private readonly settings: Settings,
    clock: Clock,
  ) {
    this.usage = new StorageMeter(database.sql, files, clock);
  }

  async of(teacher: string): Promise<Quota & { used: number }> {
    return { ...(await this.quotaOf(teacher)), used: (await this.usage.of(teacher)).account };
  }

  /** As `storeFile`, but it also refuses a file for which its owner has no room. */
  async store(
    key: FileKey,
    name: string,
    content: Readable,
    sender: 'teacher' | 'student' = key.personId ? 'student' : 'teacher',
  ): Promise<StoredFile> {
    content.on('error', () => undefined);
    const [quota] = await Promise.all([this.quotaOf(key.teacher), this.usage.countIfDue(key.teacher)]);
    const claim: UploadClaim = { id: randomUUID(), key, bytes: 0 };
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
      // If this fails, the claim stays and counts towards the quota just as the file would.
      await this.usage.settle(claim).catch(leftToTheNextCount);
      return file;
    } catch (error) {
      counted.destroy();
      await claiming?.catch(() => undefined);
      if (claiming) await this.usage.release(claim).catch(leftToTheNextCount);
      throw error;
    }
  }

  /** Deletes files that no event needs. It never throws. */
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
