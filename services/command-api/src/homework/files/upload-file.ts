import { Readable } from 'node:stream';
import { Secret } from '@chalkpost/config';
import { derivedId, Streams } from '@chalkpost/event-store';
import { measureFile } from '@chalkpost/files';
import { fileStream, Quotas, recordUpload } from '@chalkpost/homework';
import { Invalid } from '@chalkpost/rules';
import { CommandHandler } from '@nestjs/cqrs';
import { StreamHandler } from '../../cqrs/handlers';
import { StreamCommand, type CommandResult } from '../../cqrs/messages';

export class UploadFile extends StreamCommand<{ name: string; content: Readable }> {}

@CommandHandler(UploadFile)
export class UploadFileHandler extends StreamHandler {
  constructor(
    streams: Streams,
    private readonly quotas: Quotas,
    private readonly secret: Secret,
  ) {
    super(streams);
  }

  async execute({ origin, input: { name, content } }: UploadFile): Promise<CommandResult> {
    const key = { teacher: origin.workspace, id: derivedId(origin, 'file') };
    const chunks = Readable.from(chunksOf(content), { objectMode: false });
    // A repeated request is read only to see that it is the same. It must not replace what is stored.
    const repeated = await this.streams.read(fileStream, key.id, key.teacher);
    const file = await (
      repeated ? measureFile(key.id, name, chunks) : this.quotas.store(key, name, chunks)
    ).finally(() => chunks.destroy());

    const whole = JSON.stringify([origin.requestDigest, file.name, file.digest]);
    const digest = this.secret.sign('command-ids', whole).subarray(0, 16).toString('base64url');
    const exact = origin.requestDigest ? { ...origin, requestDigest: digest } : origin;
    return this.decide(fileStream, key.id, exact, (known) => recordUpload(known, file));
  }
}

export async function* chunksOf(content: Readable): AsyncIterable<Buffer> {
  try {
    yield* content.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>;
  } catch {
    throw new Invalid('The upload was cut short. Please try again.');
  }
}
