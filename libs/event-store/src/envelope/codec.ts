import { randomUUID } from 'node:crypto';
import { storable, type DomainEvent, type Fact } from '@chalkpost/domain';
import type { SealedEvent, StoredEvent } from '../event-log';
import { decrypt, encrypt } from '../keys/cipher';
import type { KeyRing } from '../keys/key-ring';
import type { Body, Encrypted, Logged, Origin } from './envelope';
import { chainHash } from './hash-chain';
import { currentVersion, upcast, upcasters, type Upcasters } from './upcasting';

/** The end of a stream, which new events chain on to. */
export interface Tip {
  stream: string;
  revision: number;
  hash: string;
}

type Part = 'text' | 'personal';

/** The store's edge: the one place where facts become stored bytes, and back. */
export class Codec {
  constructor(
    private readonly keys: KeyRing,
    private readonly steps: Upcasters = upcasters,
  ) {}

  async seal(facts: Fact[], tip: Tip, origin: Origin, occurredAt: string): Promise<SealedEvent[]> {
    const { teacher, actor, correlationId, causationId, commandId, requestDigest } = origin;
    const owners = facts.flatMap((fact) => [
      ...(fact.text ? [teacher] : []),
      ...(fact.personal ? [subjectOf(fact)] : []),
    ]);
    const keys = await this.keys.ensure(teacher, owners);
    let { revision, hash } = tip;

    return facts.map(storable).map((fact) => {
      const head = { id: randomUUID(), stream: tip.stream, revision: ++revision, type: fact.type };
      const lock = (part: Part, owner: string): Encrypted => {
        const key = keys.get(owner);
        // What is still said about an erased person, such as a late bounce, is not kept.
        const plain = Buffer.from(JSON.stringify(fact[part]));
        return { key: owner, ciphertext: key ? encrypt(key, plain, `${head.id} ${part}`) : '' };
      };
      const body = JSON.stringify({
        ...head,
        version: currentVersion(this.steps, fact.type),
        occurredAt,
        ...{ teacher, actor, correlationId, causationId, commandId, requestDigest },
        data: fact.data,
        text: fact.text && lock('text', teacher),
        personal: fact.personal ? lock('personal', subjectOf(fact)) : undefined,
      } satisfies Body);
      hash = chainHash(hash, body);
      return { ...head, body, hash };
    });
  }

  async open<Event extends Fact = DomainEvent>(events: StoredEvent[]): Promise<Logged<Event>[]> {
    const parsed = events.map(({ body, position }) => ({ ...(JSON.parse(body) as Body), position }));
    const keys = await this.keys.find(
      parsed.flatMap(({ text, personal }) => [text?.key ?? [], personal?.key ?? []].flat()),
    );

    return parsed.map(({ data, text, personal, ...envelope }) => {
      const unlock = (part: Part, { key: owner, ciphertext }: Encrypted): object | null => {
        const key = keys.get(owner);
        return key
          ? (JSON.parse(decrypt(key, ciphertext, `${envelope.id} ${part}`).toString()) as object)
          : null;
      };
      const fact: Fact = { type: envelope.type, data };
      if (text) fact.text = unlock('text', text) ?? keyIsGone(text.key);
      if (personal) fact.personal = unlock('personal', personal);
      const version = currentVersion(this.steps, fact.type);
      return { ...envelope, ...upcast(this.steps, fact, envelope.version), version } as Logged<Event>;
    });
  }
}

function keyIsGone(teacher: string): never {
  throw new Error(`The key of teacher ${teacher} is a tombstone, which only a person's key may be`);
}

function subjectOf({ type, data }: Fact): string {
  if ('personId' in data && typeof data.personId === 'string') return data.personId;
  throw new Error(`${type} has personal text but names no person`);
}
