import type { Readable } from 'node:stream';
import { StoreUnavailable } from '@chalkpost/runtime';

export const STORE = 'The file store';

/**
 * Runs `write` on the content. An error from the content is rethrown as it is, and any other as a fault of
 * the store.
 */
export async function writeFrom(
  content: Readable,
  write: (chunks: AsyncIterable<Buffer>) => Promise<unknown>,
): Promise<void> {
  let fault: Error | undefined;
  const source = content[Symbol.asyncIterator]() as AsyncIterator<Buffer>;
  // Not a generator: a writer that gives up throws into that, which would then look like the content's fault.
  const next = (): Promise<IteratorResult<Buffer>> =>
    source.next().catch((error: Error) => {
      throw (fault = error);
    });
  // The content may fail before the first chunk is asked for. `next` still finds that out.
  content.on('error', () => undefined);
  try {
    await write({ [Symbol.asyncIterator]: () => ({ next }) });
  } catch (error) {
    content.destroy();
    throw fault ?? new StoreUnavailable(STORE, error);
  }
}
