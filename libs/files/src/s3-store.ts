import { Readable } from 'node:stream';
import {
  DeleteObjectCommand,
  GetObjectCommand,
  NoSuchKey,
  paginateListObjectsV2,
  S3Client,
} from '@aws-sdk/client-s3';
import { Upload } from '@aws-sdk/lib-storage';
import type { S3Settings } from '@chalkpost/config';
import { StoreAway } from '@chalkpost/runtime';
import pLimit from 'p-limit';
import { keyAt, pathOf, prefixOf } from './file-path';
import { FileStore, type ByteRange, type FileKey, type FileOwner } from './file-store';
import { STORE, writeFrom } from './write-from';

const DELETES_AT_ONCE = 16;

/** Import this only when it is needed: the SDK is slow to load. */
export class S3Store extends FileStore {
  private readonly client: S3Client;

  /** `patience` is how long the server may stay silent. Each request is tried twice. */
  constructor(
    private readonly settings: S3Settings,
    patience = 15_000,
  ) {
    super();
    // What is left out here, the SDK looks for in the environment, in ~/.aws and at the machine's metadata address.
    this.client = new S3Client({
      endpoint: settings.endpoint,
      region: settings.region,
      credentials: { ...settings.credentials },
      forcePathStyle: settings.pathStyle,
      defaultsMode: 'standard',
      retryMode: 'standard',
      maxAttempts: 2,
      useFipsEndpoint: false,
      useDualstackEndpoint: false,
      // Many stores that speak S3 refuse Amazon's newer checksums.
      requestChecksumCalculation: 'WHEN_REQUIRED',
      responseChecksumValidation: 'WHEN_REQUIRED',
      requestHandler: {
        connectionTimeout: Math.min(patience, 5_000),
        socketTimeout: patience,
        // A download holds its socket for as long as the reader takes, so a pool would let slow phones block all others.
        httpAgent: { maxSockets: Infinity },
        httpsAgent: { maxSockets: Infinity },
      },
    });
  }

  /** Holds one part of 5 MB at a time. Parts that were sent are removed if the rest does not come. */
  put(key: FileKey, content: Readable): Promise<void> {
    const place = this.placeOf(key);
    return writeFrom(content, (chunks) => {
      const params = { ...place, Body: Readable.from(chunks, { objectMode: false }) };
      return new Upload({ client: this.client, params, queueSize: 1 }).done();
    });
  }

  async open(key: FileKey, range?: ByteRange): Promise<Readable | undefined> {
    const request = { ...this.placeOf(key), Range: range && `bytes=${range.start}-${range.end}` };
    try {
      return (await this.client.send(new GetObjectCommand(request))).Body as Readable;
    } catch (error) {
      if (error instanceof NoSuchKey) return undefined;
      throw new StoreAway(STORE, error);
    }
  }

  async delete(key: FileKey): Promise<void> {
    await this.client.send(new DeleteObjectCommand(this.placeOf(key))).catch((error: unknown) => {
      throw new StoreAway(STORE, error);
    });
  }

  async *list(): AsyncIterable<FileKey> {
    const { bucket: Bucket, prefix: Prefix } = this.settings;
    try {
      for await (const { Contents = [] } of paginateListObjectsV2(
        { client: this.client },
        { Bucket, Prefix },
      ))
        yield* Contents.flatMap(({ Key = '' }) => keyAt(Key.slice(Prefix.length)) ?? []);
    } catch (error) {
      throw new StoreAway(STORE, error);
    }
  }

  /** One by one: deleting many at once needs a checksum on which stores disagree. */
  async deleteAll(owner: FileOwner): Promise<void> {
    const { bucket: Bucket, prefix } = this.settings;
    const pages = paginateListObjectsV2(
      { client: this.client },
      { Bucket, Prefix: prefix + prefixOf(owner) },
    );
    try {
      for await (const { Contents = [] } of pages)
        await pLimit(DELETES_AT_ONCE).map(Contents, ({ Key }) =>
          this.client.send(new DeleteObjectCommand({ Bucket, Key })),
        );
    } catch (error) {
      throw new StoreAway(STORE, error);
    }
  }

  override close(): void {
    this.client.destroy();
  }

  private placeOf(key: FileKey): { Bucket: string; Key: string } {
    return { Bucket: this.settings.bucket, Key: this.settings.prefix + pathOf(key) };
  }
}
