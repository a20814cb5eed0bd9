import { isDeepStrictEqual } from 'node:util';
import { formatCount } from '@chalkpost/contract';
import { chainFault, type Link } from '@chalkpost/integrity';
import { envelope, eventLine, FORMAT, openingIn, sealLine, type EventLine, type Seal } from '../export/lines';
import { isSignedBy, nextDigest } from '../export/sealing';
import { HistoryFault } from './fault';
import { splitLines } from './split-lines';

/** Returns the file's bytes from the start, each time that it is called. */
export type ExportFile = () => AsyncIterable<Buffer>;

type Fields = Record<string, unknown>;

const envelopeFields = envelope.keyof().options;

/** Reads an export and checks each line. Nothing that it yields can be trusted until the seal has been verified. */
export class ExportReader {
  private readonly tips = new Map<string, Link>();
  private digest = '';
  private events = 0;
  private teacher?: string;
  private number = 0;

  static async *read(file: ExportFile): AsyncGenerator<EventLine, Seal> {
    const reader = new ExportReader();
    let seal: Seal | undefined;
    for await (const [number, bytes] of splitLines(file())) {
      reader.number = number;
      if (seal && bytes.length > 0) reader.fail('it stands after the seal');
      if (seal) continue;
      const fields = parse(bytes.toString()) ?? reader.unreadable();
      if (fields.type === 'Seal') seal = reader.checkSeal(fields, bytes);
      else yield reader.checkEvent(fields, bytes);
    }
    if (seal) return seal;
    throw new HistoryFault(
      reader.number === 0
        ? 'The file is empty.'
        : `The file ends at line ${reader.number} with no seal: it is cut off.`,
    );
  }

  private checkEvent(fields: Fields, bytes: Buffer): EventLine {
    const line = eventLine.safeParse(fields).data ?? this.unreadable();
    const { stream, revision, stored } = line;
    const broken = chainFault(this.tips.get(stream), { stream, revision, ...stored });
    if (broken) this.fail(broken);
    this.tips.set(stream, { revision, hash: stored.hash });

    const body = parse(stored.body) ?? this.unreadable();
    // An event of an older shape is shown in the newest, so its data may rightly differ.
    const compared = body.version === line.version ? [...envelopeFields, 'type', 'data'] : envelopeFields;
    const differing = compared.find((field) => !isDeepStrictEqual(body[field], fields[field]));
    if (differing) this.fail(`its ${differing} is not the one in its stored bytes`);
    if (line.teacher !== (this.teacher ??= line.teacher)) this.fail('it is another teacher’s');

    const opening = openingIn(bytes, 'digest', line.digest);
    if (!opening || nextDigest(this.digest, opening) !== line.digest)
      this.fail('it was changed or moved, or a line before it was removed');
    this.digest = line.digest;
    this.events++;
    return line;
  }

  private checkSeal(fields: Fields, bytes: Buffer): Seal {
    if (typeof fields.format === 'number' && fields.format > FORMAT)
      this.fail(`the seal is of format ${fields.format}, which takes a newer Chalkpost to check`);
    const seal = sealLine.safeParse(fields).data ?? this.fail('the seal is damaged');
    const opening = openingIn(bytes, 'signature', seal.signature);
    if (!opening || !isSignedBy(seal.publicKey, opening, seal.signature))
      this.fail('the seal was changed, since its signature does not fit');
    if (seal.events !== this.events)
      this.fail(
        `the seal counts ${formatCount(seal.events)} events, and the file has ${formatCount(this.events)}`,
      );
    if (seal.digest !== this.digest || seal.teacher !== (this.teacher ?? seal.teacher))
      this.fail('the seal was made for other lines than these');
    return seal;
  }

  private unreadable(): never {
    this.fail(
      this.number === 1
        ? 'it is damaged, or this file is no exported history'
        : 'it is cut off, damaged or no event',
    );
  }

  private fail(what: string): never {
    throw new HistoryFault(`Line ${this.number}: ${what}.`);
  }
}

function parse(text: string): Fields | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === 'object' && value !== null ? (value as Fields) : undefined;
  } catch {
    return undefined;
  }
}
