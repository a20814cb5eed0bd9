import { Database, isOutage } from '@chalkpost/database';
import { KeyRing } from '@chalkpost/event-store';
import type { StoredFile } from '@chalkpost/files';
import { NotFound, toIso, type Access } from '@chalkpost/rules';
import { Batcher, Clock } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import type { Work } from '../instances/instance-events.rules';

export interface DraftKey {
  teacher: string;
  instanceId: string;
  personId: string;
}

export type LooseFile = Pick<StoredFile, 'id' | 'size'>;

interface DraftContent {
  work: Work;
  /** The files that go when a later draft or hand-in leaves them out. No hand-in can be naming one. */
  loose: LooseFile[];
  /** The ids of the files that were handed in when it was saved, whether it keeps them or not. */
  sent?: string[];
}

/** With no content, the draft has been handed in. */
export interface StoredDraft {
  version: number;
  content?: DraftContent & { savedAt: string };
}

type Row = DraftKey & { version: number; ciphertext: string | null };

/** Each student's newest draft of each homework, under their own key. */
@Injectable()
export class Drafts {
  private readonly reads = new Batcher((keys: DraftKey[]) => this.findTogether(keys), isOutage);

  constructor(
    private readonly database: Database,
    private readonly keys: KeyRing,
    private readonly clock: Clock,
  ) {}

  async find(key: DraftKey): Promise<StoredDraft | undefined> {
    const row = await this.reads.add(key);
    return row && this.open(row);
  }

  /** Stores it only if the row still has that version, where 0 stands for no row. */
  async replace(key: DraftKey, version: number, content?: DraftContent): Promise<boolean> {
    const { teacher, instanceId, personId } = key;
    const text = content && JSON.stringify({ ...content, savedAt: toIso(this.clock.now()) });
    const ciphertext = text ? await this.keys.seal(teacher, personId, text, contextOf(key)) : null;
    if (ciphertext === undefined) throw new NotFound('Homework');
    const { rows } = await sql`
      insert into drafts values (${personId}, ${instanceId}, ${teacher}, ${version + 1}, ${ciphertext})
      on conflict (person_id, instance_id) do update set version = excluded.version, ciphertext = excluded.ciphertext
      where drafts.version = ${version} returning version`.execute(this.database.sql);
    return rows.length > 0;
  }

  /** For the person's own export. */
  async *ofPerson(
    access: Access,
    personId: string,
  ): AsyncIterable<Work & { instanceId: string; savedAt: string }> {
    const { rows } = await sql<DraftKey>`
      select teacher, instance_id, person_id from drafts
      where person_id = ${personId} and teacher = ${access.workspace} and ciphertext is not null order by instance_id`.execute(
      this.database.sql,
    );
    for (const key of rows) {
      const content = (await this.find(key))?.content;
      if (content) yield { instanceId: key.instanceId, savedAt: content.savedAt, ...content.work };
    }
  }

  private async open(row: Row): Promise<StoredDraft> {
    const text = row.ciphertext && (await this.keys.unseal(row.personId, row.ciphertext, contextOf(row)));
    return { version: row.version, content: text ? (JSON.parse(text) as StoredDraft['content']) : undefined };
  }

  private async findTogether(keys: DraftKey[]): Promise<(Row | undefined)[]> {
    const column = (name: keyof DraftKey): string[] => keys.map((key) => key[name]);
    const { rows } = await sql<Row>`
      select * from drafts where (person_id, instance_id) in (
        select * from unnest(${column('personId')}::uuid[], ${column('instanceId')}::uuid[])
      )`.execute(this.database.sql);
    return keys.map(({ personId, instanceId }) =>
      rows.find((row) => row.personId === personId && row.instanceId === instanceId),
    );
  }
}

function contextOf({ instanceId, personId }: DraftKey): string {
  return `draft ${instanceId} ${personId}`;
}
