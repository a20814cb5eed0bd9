import { createHash } from 'node:crypto';
import type { EventLog, SealedEvent, StoredEvent } from '@chalkpost/event-store';
import type { FileStore, MarkerKey } from '@chalkpost/files';
import { CannotStart } from '@chalkpost/runtime';
import pLimit from 'p-limit';

const READS_AT_ONCE = 16;
const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

/** Identifies an event in every copy of the log, which a position does not. */
export type EventName = Pick<SealedEvent, 'id' | 'stream' | 'revision'>;

/** What a restore must not undo. It holds ids, and nothing that a person has typed. */
export type OptOut =
  | { kind: 'deleted-account'; teacher: string }
  | { kind: 'erased-person'; teacher: string; personId: string }
  | {
      kind: 'subscription';
      teacher: string;
      personId: string;
      reader: 'student' | 'guardian';
      subscribed: boolean;
      event: EventName;
    };

/** A reader's later choice replaces their earlier one. */
export function saveOptOut(files: FileStore, optOut: OptOut): Promise<void> {
  return files.putMarker(keyOf(optOut), `${JSON.stringify(optOut)}\n`);
}

/** Throws on a damaged marker, since skipping it could bring back an erased person. */
export async function readOptOuts(files: FileStore): Promise<OptOut[]> {
  const keys: MarkerKey[] = [];
  for await (const key of files.listMarkers('opt-outs')) keys.push(key);
  return pLimit(READS_AT_ONCE).map(keys, async (key) => {
    const optOut = parse(await files.readMarker(key));
    if (optOut && UUID.test(optOut.teacher) && keyOf(optOut).name === key.name) return optOut;
    throw new CannotStart(
      `The marker markers/opt-outs/${key.name} among the files is damaged. It recorded an erasure or an unsubscribing. Put back a sound copy, or delete it to go on without.`,
    );
  });
}

export async function findEvent(
  log: EventLog,
  { id, stream, revision }: EventName,
): Promise<StoredEvent | undefined> {
  const [event] = await log.readStream(stream, revision, 1);
  return event?.id === id ? event : undefined;
}

function keyOf(optOut: OptOut): MarkerKey {
  const { kind, teacher, personId, reader } = { personId: '', reader: '', ...optOut };
  const name = createHash('sha256').update([kind, teacher, personId, reader].join(' ')).digest('hex');
  return { kind: 'opt-outs', name };
}

function parse(text = ''): OptOut | undefined {
  try {
    return JSON.parse(text) as OptOut;
  } catch {
    return undefined;
  }
}
