import { getProfile } from '@chalkpost/accounts';
import type { Position } from '@chalkpost/event-store';
import { toIso, type Access, type Role } from '@chalkpost/rules';
import { eventsOf, type Opened, type Sources } from '../history/events';
import { readable } from '../history/readable';
import { closing, FORMAT, openingOf, type Seal } from './lines';
import { nextDigest, type SealingKey } from './sealing';

export interface Exporting {
  key: SealingKey;
  /** The log's head, which the read tables must have reached. */
  upTo: Position;
  now: number;
}

/** The lines of a teacher's history. If reading fails no seal is written, so a partial export never verifies. */
export async function* exportHistory(
  sources: Sources,
  access: Access,
  { key, upTo, now }: Exporting,
): AsyncIterable<string> {
  const { timeZone } = await getProfile(sources.db, access);
  yield* sealed(
    eventsOf(sources, access, { upTo }),
    key,
    { occurredAt: toIso(now), teacher: access.workspace, timeZone },
    access.role,
  );
}

export async function* sealed(
  opened: AsyncIterable<Opened> | Iterable<Opened>,
  key: SealingKey,
  about: Pick<Seal, 'occurredAt' | 'teacher' | 'timeZone'>,
  role: Role = 'owner',
): AsyncIterable<string> {
  let digest = '';
  let events = 0;
  for await (const { event, stored } of opened) {
    const opening = openingOf({
      ...readable(event, role),
      stored: { body: stored.body, hash: stored.hash },
    });
    digest = nextDigest(digest, opening);
    events++;
    yield `${opening}${closing('digest', digest)}\n`;
  }
  const seal = { type: 'Seal', format: FORMAT, ...about, events, digest, publicKey: key.publicKey } as const;
  const opening = openingOf(seal satisfies Omit<Seal, 'signature'>);
  yield `${opening}${closing('signature', key.sign(opening))}\n`;
}
