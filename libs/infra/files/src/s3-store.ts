import { Readable } from 'node:stream';
import { text as textOf } from 'node:stream/consumers';
import {
  DeleteObjectCommand,
  GetObjectCommand,
  NoSuchKey,
  paginateListObjectsV2,
  S3Client,
} from '@aws-sdk/client-s3';
import { Upload } from '@aws-sdk/lib-storage';
import type { S3Settings } from '@chalkpost/config';
import { StoreUnavailable } from '@chalkpost/runtime';
import pLimit from 'p-limit';
import { isId, keyAt, markerPath, pathOf, prefixOf } from './file-path';
import { FileStore, type ByteRange, type FileKey, type FileOwner, type MarkerKey } from './file-store';
import { STORE, writeFrom } from './write-from';

const DELETES_AT_ONCE = 16;

/** Import this only when it is needed: the SDK is slow to load. */
export class S3Store extends FileStore {
  private readonly client: S3Client;

  /** `timeout` is the inactivity timeout. Each request is tried twice. */
  constructor(
    private readonly settings: S3Settings,
    timeout = 15_000,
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
        connectionTimeout: Math.min(timeout, 5_000),
        socketTimeout: timeout,
        // A download holds its socket for as long as the reader takes, so a pool would let slow phones block all others.
        httpAgent: { maxSockets: Infinity },
        httpsAgent: { maxSockets: Infinity },
      },
    });
  }

  put(key: FileKey, content: Readable): Promise<void> {
    return this.write(pathOf(key), content);
  }

  async open(key: FileKey, range?: ByteRange): Promise<Readable | undefined> {
    return this.read(pathOf(key), range);
  }

  async delete(key: FileKey): Promise<void> {
    await this.remove(pathOf(key));
  }

  async *list(): AsyncIterable<FileKey> {
    for await (const page of this.pagesUnder('')) yield* page.flatMap(({ path }) => keyAt(path) ?? []);
  }

  async *sizesOf(owner: FileOwner): AsyncIterable<FileKey & { size: number }> {
    for await (const page of this.pagesUnder(prefixOf(owner))) {
      for (const { path, size } of page) {
        const key = keyAt(path);
        if (key) yield { ...key, size };
      }
    }
  }

  /** One by one: deleting many at once needs a checksum on which stores disagree. */
  async deleteAll(owner: FileOwner): Promise<void> {
    for await (const page of this.pagesUnder(prefixOf(owner)))
      await pLimit(DELETES_AT_ONCE).map(page, ({ path }) => this.remove(path));
  }

  putMarker({ kind, name }: MarkerKey, text: string): Promise<void> {
    return this.write(markerPath(kind, name), Readable.from([Buffer.from(text)]));
  }

  async readMarker({ kind, name }: MarkerKey): Promise<string | undefined> {
    const content = await this.read(markerPath(kind, name));
    return content && textOf(content).catch(throwUnavailable);
  }

  async *listMarkers(kind: MarkerKey['kind']): AsyncIterable<MarkerKey> {
    const folder = `${markerPath(kind)}/`;
    for await (const page of this.pagesUnder(folder))
      yield* page
        .map(({ path }) => ({ kind, name: path.slice(folder.length) }))
        .filter(({ name }) => isId(name));
  }

  override close(): void {
    this.client.destroy();
  }

  /** Holds one part of 5 MB at a time. Parts that were sent are removed if the rest does not come. */
  private write(path: string, content: Readable): Promise<void> {
    return writeFrom(content, (chunks) => {
      const params = { ...this.objectAt(path), Body: Readable.from(chunks, { objectMode: false }) };
      return new Upload({ client: this.client, params, queueSize: 1 }).done();
    });
  }

  private async read(path: string, range?: ByteRange): Promise<Readable | undefined> {
    const request = { ...this.objectAt(path), Range: range && `bytes=${range.start}-${range.end}` };
    try {
      return (await this.client.send(new GetObjectCommand(request))).Body as Readable;
    } catch (error) {
      return error instanceof NoSuchKey ? undefined : throwUnavailable(error);
    }
  }

  private remove(path: string): Promise<unknown> {
    return this.client.send(new DeleteObjectCommand(this.objectAt(path))).catch(throwUnavailable);
  }

  private async *pagesUnder(folder: string): AsyncIterable<{ path: string; size: number }[]> {
    const { bucket: Bucket, prefix } = this.settings;
    const pages = paginateListObjectsV2({ client: this.client }, { Bucket, Prefix: prefix + folder });
    try {
      for await (const { Contents = [] } of pages)
        yield Contents.map(({ Key = '', Size = 0 }) => ({ path: Key.slice(prefix.length), size: Size }));
    } catch (error) {
      throwUnavailable(error);
    }
  }

  private objectAt(path: string): { Bucket: string; Key: string } {
    return { Bucket: this.settings.bucket, Key: this.settings.prefix + path };
  }
}

function throwUnavailable(error: unknown): never {
  throw new StoreUnavailable(STORE, error);
}
