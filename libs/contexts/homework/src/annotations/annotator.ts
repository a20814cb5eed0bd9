import { randomUUID } from 'node:crypto';
import type { Readable } from 'node:stream';
import type { InkChange, PageSize } from '@chalkpost/contract';
import { derivedId, Streams, type Origin, type Outcome } from '@chalkpost/event-store';
import type { StoredFile } from '@chalkpost/files';
import { rosterOf } from '@chalkpost/roster';
import { NotFound, Refusal } from '@chalkpost/rules';
import { Injectable } from '@nestjs/common';
import { refuseRemoved } from '../files/find-uploads';
import { Quotas } from '../files/quotas';
import { instanceStream, recipientOf } from '../instances/instance.rules';
import type { Recipient } from '../recipients/recipient.rules';
import {
  annotationStream,
  joinedAnnotations,
  pageOf,
  type AnnotationEvent,
  type Annotations,
  type AnnotationState,
  type Answering,
  type PageId,
  type WorkId,
} from './annotations.rules';
import { addFeedbackFile, hasHadFile, refuseFurtherFile, removeFeedbackFile } from './feedback-files.rules';
import { changeInk, recordPicture } from './ink.rules';
import { annotationStreamId, readAnnotations } from './read-annotations';

type Done = Outcome<AnnotationEvent>;

/** What a teacher does with ink, recordings and files for one student. */
@Injectable()
export class Annotator {
  constructor(
    private readonly streams: Streams,
    private readonly quotas: Quotas,
  ) {}

  async read(teacher: string, work: WorkId): Promise<Annotations> {
    const recipient = await this.recipientOf(teacher, work);
    return joinedAnnotations(await readAnnotations(this.streams, { ...work, teacher }, recipient));
  }

  async changeInk(origin: Origin, page: WorkId & PageId, change: InkChange): Promise<Done> {
    const recipient = await this.presentRecipientOf(origin.workspace, page);
    const where = { ...atSender(page, recipient), ...answering(recipient) };
    return this.decide(origin, where, (state) => changeInk(state, where, change));
  }

  async addPicture(origin: Origin, page: WorkId & PageId & PageSize, content: Readable): Promise<Done> {
    const { workspace: teacher } = origin;
    const where = atSender(page, await this.presentRecipientOf(teacher, page));
    await refuseRemoved(this.streams, teacher, [page.fileId]);
    if (pageOf(await this.stateOf(teacher, where), page).picture) return this.decide(origin, where, () => []);
    const key = { teacher, personId: where.personId, id: randomUUID() };
    const picture = await this.quotas.store(key, `Marked page ${page.page}.jpg`, content, 'teacher');
    const outcome = await this.record(origin, where, picture, (state) =>
      recordPicture(state, where, picture),
    );
    // Another tab was quicker.
    if (outcome.events.length === 0) await this.quotas.discard(key, [picture]);
    return outcome;
  }

  async addFile(
    origin: Origin,
    work: WorkId,
    { name, spoken, content }: { name: string; spoken: boolean; content: Readable },
  ): Promise<Done & { id: string }> {
    const { workspace: teacher } = origin;
    const data = { ...work, spoken, ...answering(await this.presentRecipientOf(teacher, work)) };
    const id = derivedId(origin, `feedback file ${work.instanceId} ${work.personId}`);
    const before = await this.stateOf(teacher, work);
    // A repeated request must not replace what is stored.
    if (hasHadFile(before, id)) return { id, ...(await this.decide(origin, work, () => [])) };
    refuseFurtherFile(before);
    const file = await this.quotas.store({ teacher, personId: work.personId, id }, name, content, 'teacher');
    return { id, ...(await this.record(origin, work, file, (state) => addFeedbackFile(state, data, file))) };
  }

  async removeFile(origin: Origin, work: WorkId, fileId: string): Promise<Done> {
    const { workspace: teacher } = origin;
    const parts = await readAnnotations(
      this.streams,
      { ...work, teacher },
      await this.recipientOf(teacher, work),
    );
    const holder = parts.find((part) => hasHadFile(part, fileId));
    if (!holder?.of) throw new NotFound('File');
    const outcome = await this.decide(origin, holder.of, (state) => removeFeedbackFile(state, fileId));
    const removed = outcome.events.length > 0 ? holder.files.filter(({ id }) => id === fileId) : [];
    await this.quotas.discard({ teacher, personId: holder.of.personId }, removed);
    return outcome;
  }

  /** After any failure but a refusal, the event may have been stored, and so the file stays. */
  private async record(
    origin: Origin,
    work: WorkId,
    file: StoredFile,
    rule: (state: AnnotationState) => AnnotationEvent[],
  ): Promise<Done> {
    try {
      return await this.decide(origin, work, rule);
    } catch (error) {
      if (error instanceof Refusal)
        await this.quotas.discard({ teacher: origin.workspace, personId: work.personId }, [file]);
      throw error;
    }
  }

  private decide(
    origin: Origin,
    work: WorkId,
    rule: (state: AnnotationState) => AnnotationEvent[],
  ): Promise<Done> {
    return this.streams.execute(annotationStream, annotationStreamId(work), origin, rule);
  }

  private stateOf(teacher: string, work: WorkId): Promise<AnnotationState> {
    return this.streams.read(annotationStream, annotationStreamId(work), teacher);
  }

  private async recipientOf(teacher: string, { instanceId, personId }: WorkId): Promise<Recipient> {
    const instance = await this.streams.read(instanceStream, instanceId, teacher);
    if (!instance.terms) throw new NotFound('Homework');
    return recipientOf(instance, personId);
  }

  private async presentRecipientOf(teacher: string, work: WorkId): Promise<Recipient> {
    const [recipient, roster] = await Promise.all([
      this.recipientOf(teacher, work),
      rosterOf(this.streams, teacher),
    ]);
    if (roster.erasures.has(work.personId)) throw new NotFound('Person');
    return recipient;
  }
}

/** A file's ink is in the stream of whoever sent the file, so that a merge never splits a page in two. */
function atSender<Page extends WorkId & PageId>(page: Page, { attempts }: Recipient): Page {
  const file = attempts.flatMap(({ work }) => work?.files ?? []).find(({ id }) => id === page.fileId);
  if (!file) throw new NotFound('File');
  return { ...page, personId: file.personId ?? page.personId };
}

function answering({ attempts }: Recipient): Answering {
  return { submittedAt: attempts.at(-1)?.metadata?.submittedAt ?? null };
}
