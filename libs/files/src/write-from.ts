import type { Readable } from 'node:stream';
import { StoreAway } from '@chalkpost/runtime';

export const STORE = 'The file store';

/** Runs `write` on the content. A fault of the content is thrown as it is, and any other as the store's. */
export async function writeFrom(
  content: Readable,
  write: (chunks: AsyncIterable<Buffer>) => Promise<unknown>,
): Promise<void> {
  let fault: unknown;
  async function* chunks(): AsyncIterable<Buffer> {
    try {
      for await (const chunk of content) yield chunk;
    } catch (error) {
      throw (fault = error);
    }
  }
  // The content may fail before the first chunk is asked for. The loop above still finds that out.
  content.on('error', () => undefined);
  try {
    await write(chunks());
  } catch (error) {
    content.destroy();
    throw fault ?? new StoreAway(STORE, error);
  }
}
