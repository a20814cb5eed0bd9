import { counted } from '@chalkpost/contract';
import type { Body, SealedEvent } from '@chalkpost/event-store';
import { pathOf, type FileStore } from '@chalkpost/files';
import { chainFault, type Link } from '@chalkpost/integrity';
import { isEnd, pooledIn, type BackupFile } from '../format/backup-file';
import { BackupDamage } from '../format/faults';
import { noTotals, type Backup, type BackupRecord, type Manifest } from '../format/records';

/**
 * Presents the intact part of a damaged backup as a backup: each stream up to its first fault, and the
 * complete files.
 */
export class Salvage implements Backup {
  readonly manifest: Manifest;
  /** What the last pass left out. */
  losses: string[] = [];

  constructor(
    private readonly file: BackupFile,
    private readonly survived?: FileStore,
  ) {
    this.manifest = file.manifest;
  }

  async *records(): AsyncIterable<BackupRecord> {
    const losses: string[] = [];
    const [events, files] = [new SoundEvents(), new WholeFiles(losses)];
    let [isPastTables, hasGap] = [false, false];
    const onDamage = (offset: number): void => {
      losses.push(`Part of the backup cannot be read, from byte ${offset}.`);
      files.interrupt();
      hasGap = true;
    };
    for await (const record of this.file.frames.records(isEnd, onDamage)) {
      const { label } = record;
      if (hasGap && !isPastTables) break;
      // The keys are the last table, and a lost key makes only its own streams unreadable.
      isPastTables ||= label.kind === 'rows' ? label.table === 'keys' : label.kind !== 'manifest';
      if (label.kind === 'rows' && label.table === 'keys') events.learnKeys(record);
      if (label.kind === 'manifest' || label.kind === 'rows') yield record;
      if (label.kind === 'events') yield events.among(record);
      if (label.kind === 'file') yield* files.take(record);
      if (label.kind === 'end') losses.push(...(label.faults ?? []));
      for (const pooled of pooledIn(record)) {
        try {
          for await (const part of this.file.pool.read(pooled, this.survived)) yield* files.take(part);
        } catch (error) {
          if (!(error instanceof BackupDamage)) throw error;
          losses.push(`The file ${pathOf(pooled.key)} is missing or spoilt in the pool.`);
          files.interrupt();
        }
      }
    }
    if (!isPastTables)
      throw new Error(
        'Nothing can be salvaged: the damage is in the sign-in tables or the keys. Use another backup.',
      );
    this.losses = [...events.losses(), ...losses];
    yield { label: { kind: 'end', ...noTotals() }, content: Buffer.alloc(0) };
  }
}

class SoundEvents {
  private readonly keys = new Set<string>();
  private readonly tips = new Map<string, Link>();
  private readonly leftOut = new Map<string, number>();

  learnKeys({ content }: BackupRecord): void {
    for (const { owner } of JSON.parse(content.toString()) as { owner: string }[]) this.keys.add(owner);
  }

  among({ label, content }: BackupRecord): BackupRecord {
    const sound = (JSON.parse(content.toString()) as SealedEvent[]).filter((event) => this.follows(event));
    return { label, content: Buffer.from(JSON.stringify(sound)) };
  }

  losses(): string[] {
    return [...this.leftOut].map(
      ([stream, count]) =>
        `${stream} keeps ${counted((this.tips.get(stream)?.revision ?? -1) + 1, 'event')}, and loses ${counted(count, 'later one')}.`,
    );
  }

  private follows(event: SealedEvent): boolean {
    const { stream, revision, hash } = event;
    const isSound =
      !this.leftOut.has(stream) && !chainFault(this.tips.get(stream), event) && this.opens(event);
    if (isSound) this.tips.set(stream, { revision, hash });
    else this.leftOut.set(stream, (this.leftOut.get(stream) ?? 0) + 1);
    return isSound;
  }

  private opens({ body }: SealedEvent): boolean {
    const { text, personal } = JSON.parse(body) as Body;
    return [text, personal].every((part) => !part || this.keys.has(part.key));
  }
}

/** Holds a file's parts back until its last one has come. */
class WholeFiles {
  private parts: BackupRecord[] = [];
  private isAfterGap = false;

  constructor(private readonly losses: string[]) {}

  interrupt(): void {
    [this.parts, this.isAfterGap] = [[], true];
  }

  take(record: BackupRecord): BackupRecord[] {
    const { label } = record;
    if (label.kind !== 'file') return [];
    // Older backups do not number the parts, so what follows a gap may be only the tail of a file.
    if (label.part === 0) this.isAfterGap = false;
    this.parts.push(record);
    if (!label.last) return [];
    const [parts, isWhole] = [this.parts, !this.isAfterGap];
    [this.parts, this.isAfterGap] = [[], false];
    if (!isWhole) this.losses.push(`The file ${pathOf(label.key)} is not whole in the backup.`);
    return isWhole && !label.changed ? parts : [];
  }
}
