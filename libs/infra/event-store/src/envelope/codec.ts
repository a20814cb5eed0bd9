import { randomUUID } from 'node:crypto';
import { NotFound, storable, type Fact } from '@chalkpost/rules';
import type { SealedEvent, StoredEvent } from '../event-log';
import { decrypt, encrypt } from '../keys/cipher';
import type { KeyRing } from '../keys/key-ring';
import type { Body, Encrypted, Logged, Origin } from './envelope';
import { EventCatalog } from './event-catalog';
import { chainHash } from './hash-chain';

/** The last event of a stream, to whose hash the next event is chained. */
export interface Tip {
  stream: string;
  revision: number;
  hash: string;
}

type Part = 'text' | 'personal';
type Parsed = Body & Pick<StoredEvent, 'position'>;

/** The only place where events are serialized and encrypted for the log, and decrypted again. */
export class Codec {
  constructor(
    private readonly keys: KeyRing,
    readonly catalog: EventCatalog,
  ) {}

  async seal(facts: Fact[], tip: Tip, origin: Origin, occurredAt: string): Promise<SealedEvent[]> {
    const { workspace: teacher, user: actor, correlationId, causationId, commandId, requestDigest } = origin;
    const owners = facts.flatMap((fact) => [
      ...(fact.text ? [teacher] : []),
      ...(fact.personal ? [subjectOf(fact)] : []),
    ]);
    const keys = await this.keys.ensure(teacher, owners);
    let { revision, hash } = tip;

    return facts.map(storable).map((fact) => {
      const [id, { stream }, { type }] = [randomUUID(), tip, fact];
      const lock = (part: Part, owner: string): Encrypted => {
        const key = keys.get(owner);
        // New personal data about an erased person, such as a late bounce, is not stored.
        const plain = Buffer.from(JSON.stringify(fact[part]));
        return { key: owner, ciphertext: key ? encrypt(key, plain, `${id} ${part}`) : '' };
      };
      // Spreading objects here would cost as much as the encryption.
      const body = JSON.stringify({
        id,
        stream,
        revision: ++revision,
        type,
        version: this.catalog.versionOf(type),
        occurredAt,
        teacher,
        actor,
        correlationId,
        causationId,
        commandId,
        requestDigest,
        data: fact.data,
        text: fact.text && lock('text', teacher),
        personal: fact.personal ? lock('personal', subjectOf(fact)) : undefined,
      } satisfies Body);
      hash = chainHash(hash, body);
      return { id, stream, revision, type, body, hash };
    });
  }

  /** Decrypts events. It drops those of a deleted account, except the ones that record the deletion. */
  async open<Event extends Fact = Fact>(events: StoredEvent[]): Promise<Logged<Event>[]> {
    const parsed = events.map(parse);
    return this.openWithout(parsed, await this.keys.erasedTeachers(parsed.map(({ teacher }) => teacher)));
  }

  /**
   * Like `open`, for a reader that stores the text. It checks erasures in the database and not in the cache.
   * So text that follows an erasure's last event is never readable here, and a projection can delete all
   * earlier text for good when it sees that event.
   */
  async openAfresh(events: StoredEvent[]): Promise<Logged<Fact>[]> {
    const parsed = events.map(parse);
    const owners = parsed.flatMap(({ teacher, personal }) =>
      personal ? [teacher, personal.key] : [teacher],
    );
    return this.openWithout(parsed, await this.keys.erasedAmong(owners));
  }

  /** Throws if the account has been deleted, since nothing more may be appended for it. */
  async refuseDeleted(teacher: string, stream: string): Promise<void> {
    if (!this.catalog.outlivesAccount(stream) && (await this.keys.erasedTeachers([teacher])).size > 0)
      throw new NotFound('Account');
  }

  private async openWithout<Event extends Fact>(
    parsed: Parsed[],
    erased: Set<string>,
  ): Promise<Logged<Event>[]> {
    const owners = parsed
      .filter(({ teacher }) => !erased.has(teacher))
      .flatMap(({ text, personal }) => [text?.key ?? [], personal?.key ?? []].flat());
    const keys = await this.keys.find(owners.filter((owner) => !erased.has(owner)));
    const isKept = ({ teacher, stream }: Parsed): boolean =>
      (!erased.has(teacher) && keys.get(teacher) !== null) || this.catalog.outlivesAccount(stream);

    return parsed.filter(isKept).map(({ data, text, personal, ...envelope }) => {
      const unlock = (part: Part, { key: owner, ciphertext }: Encrypted): object | null => {
        const key = keys.get(owner);
        return key
          ? (JSON.parse(decrypt(key, ciphertext, `${envelope.id} ${part}`).toString()) as object)
          : null;
      };
      const fact: Fact = { type: envelope.type, data };
      if (text) fact.text = unlock('text', text) ?? keyIsGone(envelope.id);
      if (personal) fact.personal = unlock('personal', personal);
      const version = this.catalog.versionOf(fact.type);
      return Object.assign(envelope, this.catalog.upcast(fact, envelope.version), {
        version,
      }) as Logged<Event>;
    });
  }
}

function parse({ body, position }: StoredEvent): Parsed {
  return Object.assign(JSON.parse(body) as Body, { position });
}

function keyIsGone(eventId: string): never {
  throw new Error(`The text of event ${eventId} is under an erased key that is not its teacher's`);
}

function subjectOf({ type, data }: Fact): string {
  if ('personId' in data && typeof data.personId === 'string') return data.personId;
  throw new Error(`${type} has personal text but names no person`);
}
