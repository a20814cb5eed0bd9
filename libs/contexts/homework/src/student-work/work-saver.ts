import { Streams } from '@chalkpost/event-store';
import { FileStore, type StoredFile } from '@chalkpost/files';
import { fileFault, measureStored } from '@chalkpost/integrity';
import { Refusal } from '@chalkpost/rules';
import { Clock, log, StoreUnavailable } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { Quotas } from '../files/quotas';
import { Drafts, type DraftKey, type LooseFile } from '../hand-ins/drafts';
import { checkedWork, handIn } from '../hand-ins/hand-in.rules';
import { instanceStream, type Instance } from '../instances/instance.rules';
import type { StudentHomework } from '../links/student-homework';
import { numberedQuestions } from './answer-fields';
import type { Fields } from './fields';
import type { HandInForm } from './hand-in-form';
import { workOf } from './work-fields';

/** A form, on the homework as it was last read. */
export interface Posted {
  homework: StudentHomework;
  fields: Fields;
  added: StoredFile[];
  /** Those of `added` that this request has stored. */
  fresh: StoredFile[];
}

/**
 * Why two tabs cannot lose a file: only a loose file is ever deleted, and only by the request whose write of the
 * draft's row drops it. A hand-in first takes its files off the loose list by such a write, and then appends. Each
 * write expects the version that was read, so of two that race, one finds that it must read again.
 */
@Injectable()
export class WorkSaver {
  constructor(
    private readonly drafts: Drafts,
    private readonly quotas: Quotas,
    private readonly store: FileStore,
    private readonly streams: Streams,

    private readonly clock: Clock,
  ) {}

  /** False if the draft has changed since it was read. */
  async saveDraft({ homework, fields, added, fresh }: Posted): Promise<boolean> {
    const { draft, recipient, content } = homework;
    const key = keyOf(homework);
    const given = workOf(fields, recipient, added, numberedQuestions(content));
    const work = checkedWork(await this.instanceOf(key), key.personId, given);
    const { kept, dropped } = split([...draft.loose, ...fresh], work.files);
    if (!(await this.drafts.replace(key, draft.version, { work, loose: kept, sent: sentIn(homework) })))
      return false;
    await this.quotas.discard(key, dropped);
    return true;
  }

  /** `append` stores the hand-in. Returns its result, or undefined if the draft has changed since it was read. */
  async handIn<Result>(
    { homework, fields, added, fresh }: Posted,
    append: (form: HandInForm) => Promise<Result>,
  ): Promise<Result | undefined> {
    const { draft, recipient, content } = homework;
    const key = keyOf(homework);
    const work = workOf(fields, recipient, added, numberedQuestions(content));
    const { kept, dropped } = split(draft.loose, work.files);
    const sent = sentIn(homework);
    let { version } = draft;
    if (draft.work && kept.length > 0) {
      // If the rule refuses, the files stay loose.
      handIn(await this.instanceOf(key), key.personId, work, this.clock.now());
      if (!(await this.drafts.replace(key, version++, { work: draft.work, loose: dropped, sent })))
        return undefined;
    }
    for (const file of work.files)
      if (!fresh.includes(file)) await this.refuseLost(key, file, { readThrough: !sent.includes(file.id) });
    const done = await append({ ...key, fields, added, draft: draft.work });
    if (draft.work || dropped.length > 0) await this.endDraft(key, version, dropped);
    return done;
  }

  /** The work is in, so nothing here may fail the request. A draft that another tab has saved meanwhile stays. */
  private async endDraft(key: DraftKey, version: number, dropped: LooseFile[]): Promise<void> {
    try {
      if (await this.drafts.replace(key, version)) await this.quotas.discard(key, dropped);
    } catch (err) {
      log.warn({ err }, 'A draft stays, though its work has been handed in');
    }
  }

  /**
   * The teacher may have removed it to make room, or a restore may have brought back a draft without it. No event
   * names a draft's file, so this is also the first check of its bytes.
   */
  private async refuseLost(
    key: DraftKey,
    file: StoredFile,
    { readThrough }: { readThrough: boolean },
  ): Promise<void> {
    const named = { ...key, ...file };
    try {
      if (readThrough) {
        if (!fileFault(named, await measureStored(this.store, named))) return;
      } else {
        const content = await this.store.open(named, { start: 0, end: 0 });
        if (content) return void content.destroy();
      }
    } catch (error) {
      // Text can be handed in while the store is unavailable.
      if (error instanceof StoreUnavailable) return;
      throw error;
    }
    throw new Refusal(
      'file-gone',
      `“${file.name}” is no longer stored. Untick it, and add it again if you need it.`,
    );
  }

  private instanceOf({ instanceId, teacher }: DraftKey): Promise<Instance> {
    return this.streams.read(instanceStream, instanceId, teacher);
  }
}

function keyOf({ teacher, link: { instanceId, personId } }: StudentHomework): DraftKey {
  return { teacher, instanceId, personId };
}

function sentIn({ recipient }: StudentHomework): string[] {
  return recipient.handIn?.work?.files.map(({ id }) => id) ?? [];
}

function split(loose: LooseFile[], named: StoredFile[]): { kept: LooseFile[]; dropped: LooseFile[] } {
  const isNamed = ({ id }: LooseFile): boolean => named.some((file) => file.id === id);
  const all = loose.map(({ id, size }) => ({ id, size }));
  return { kept: all.filter(isNamed), dropped: all.filter((file) => !isNamed(file)) };
}
