import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import { Secret } from '@chalkpost/config';
import { fileStream, Invalid, recordUpload } from '@chalkpost/domain';
import { derivedId, Streams } from '@chalkpost/event-store';
import { FileStore, measureFile, storeFile } from '@chalkpost/files';
import { CommandHandler } from '@nestjs/cqrs';
import { StreamHandler } from '../cqrs/handlers';
import { StreamCommand } from '../cqrs/messages';
import type { Done } from '../http/acknowledging';

export class UploadFile extends StreamCommand<{ name: string; content: Readable }> {}

@CommandHandler(UploadFile)
export class UploadFileHandler extends StreamHandler {
  constructor(
    streams: Streams,
    private readonly store: FileStore,
    private readonly secret: Secret,
  ) {
    super(streams);
  }

  async execute({ origin, input: { name, content } }: UploadFile): Promise<Done> {
    const key = { teacher: origin.teacher, id: derivedId(origin, 'file') };
    const hash = createHash('sha256');
    const hashed = Readable.from(
      chunksOf(content, (chunk) => hash.update(chunk)),
      { objectMode: false },
    );
    // A repeated request is read only to see that it is the same. It must not replace what is stored.
    const repeated = await this.streams.read(fileStream, key.id, key.teacher);
    const file = await (
      repeated ? measureFile(key.id, name, hashed) : storeFile(this.store, key, name, hashed)
    ).finally(() => hashed.destroy());

    const whole = JSON.stringify([origin.requestDigest, file.name, hash.digest('hex')]);
    const digest = this.secret.sign('command-ids', whole).subarray(0, 16).toString('base64url');
    const exact = origin.requestDigest ? { ...origin, requestDigest: digest } : origin;
    return this.decide(fileStream, key.id, exact, (known) => recordUpload(known, file));
  }
}

async function* chunksOf(content: Readable, see: (chunk: Buffer) => void): AsyncIterable<Buffer> {
  try {
    for await (const chunk of content.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      see(chunk);
      yield chunk;
    }
  } catch {
    throw new Invalid('The upload was cut short. Please try again.');
  }
}
