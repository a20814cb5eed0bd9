import { timingSafeEqual } from 'node:crypto';
import type { Secret } from '@chalkpost/config';
import { parse, validate } from 'uuid';

export interface Replier {
  instanceId: string;
  personId: string;
  generation: number;
}

export interface ReplyToken {
  /** Untrusted until `generationFor` has verified the token for a person. */
  instanceId: string;
  /**
   * Returns the link generation in which the token was made for this person, or undefined if it is not
   * theirs. `present` is their current generation.
   */
  generationFor(personId: string, present: number): number | undefined;
}

const VERSION = 1;
const GENERATION_AT = 17;
const SIGNATURE_BYTES = 8;
const TOKEN_BYTES = 26;
const TOKEN_LENGTH = 42;
const SPARE_BITS = BigInt(TOKEN_LENGTH * 5 - TOKEN_BYTES * 8);
const ALPHABET = 'abcdefghijklmnopqrstuvwxyz234567';

/**
 * `local+TOKEN@domain`. A token is permanent once mailed, so this layout must always be readable: version
 * (1 byte), instance (16), link generation mod 256 (1) and the start of an HMAC (8), in lower-case base32,
 * since mail servers fold case. The person is signed but not named, for a local part has only 64 characters.
 */
export class ReplyAddresses {
  constructor(
    private readonly secret: Secret,
    private readonly replyAddress?: string,
  ) {}

  /** Undefined where replies are not read. */
  addressFor(replier: Replier): string | undefined {
    if (!this.replyAddress) return undefined;
    const claim = [VERSION, ...parse(replier.instanceId), replier.generation % 256];
    const token = toBase32(Buffer.from([...claim, ...this.sign(replier)]));
    return this.replyAddress.replace('@', `+${token}@`);
  }

  /** Ignores the other parts of the address, since aliases rewrite them and REPLY_ADDRESS can change. */
  read(address: string): ReplyToken | undefined {
    const token = /\+([a-z2-7]{42})@/.exec(address.toLowerCase())?.[1];
    const bytes = token === undefined ? undefined : fromBase32(token);
    if (bytes?.[0] !== VERSION || toBase32(bytes) !== token) return undefined;
    const instanceId = bytes
      .toString('hex', 1, GENERATION_AT)
      .replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
    if (!validate(instanceId)) return undefined;

    const signature = bytes.subarray(-SIGNATURE_BYTES);
    const generationFor = (personId: string, present: number): number | undefined => {
      for (let generation = bytes.readUInt8(GENERATION_AT); generation <= present; generation += 256) {
        if (timingSafeEqual(signature, this.sign({ instanceId, personId, generation }))) return generation;
      }
      return undefined;
    };
    return { instanceId, generationFor };
  }

  private sign({ instanceId, personId, generation }: Replier): Buffer {
    const signed = Buffer.from([VERSION, ...parse(instanceId), ...parse(personId), 0, 0, 0, 0]);
    signed.writeUInt32BE(generation, signed.length - 4);
    return this.secret.sign('reply-addresses', signed).subarray(0, SIGNATURE_BYTES);
  }
}

function toBase32(bytes: Buffer): string {
  const digits = (BigInt(`0x${bytes.toString('hex')}`) << SPARE_BITS)
    .toString(32)
    .padStart(TOKEN_LENGTH, '0');
  return [...digits].map((digit) => ALPHABET[parseInt(digit, 32)]).join('');
}

function fromBase32(token: string): Buffer {
  const number = [...token].reduce((sum, letter) => sum * 32n + BigInt(ALPHABET.indexOf(letter)), 0n);
  return Buffer.from((number >> SPARE_BITS).toString(16).padStart(TOKEN_BYTES * 2, '0'), 'hex');
}
