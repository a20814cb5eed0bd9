import {
  accountStream,
  Entitlements,
  openedAccount,
  personalizationOf,
  senderName,
  type Brand,
} from '@chalkpost/accounts';
import type { RecipientStatus } from '@chalkpost/contract';
import { Streams } from '@chalkpost/event-store';
import { canUndoUnsubscribing, followLink, linkGenerationOf, rosterOf, type Reader } from '@chalkpost/roster';
import { NotFound, type Refusal } from '@chalkpost/rules';
import { Clock } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import type { Annotations } from '../annotations/annotations.rules';
import { readReturnedAnnotations } from '../annotations/read-annotations';
import { storageStream } from '../files/removal.rules';
import { Drafts } from '../hand-ins/drafts';
import { handInRefusal } from '../hand-ins/hand-in.rules';
import { instanceStream, recipientOf, termsOf, type SentContent } from '../instances/instance.rules';
import { schemeOf, type MarkScheme } from '../marking/mark-scheme.rules';
import type { Recipient } from '../recipients/recipient.rules';
import { recipientStatus } from '../recipients/status.rules';
import { keysShownTo, shownToStudent } from '../reviews/held-marks.rules';
import { currentDraft, type CurrentDraft } from '../student-work/current-draft';
import { takeOverDrafts } from '../student-work/merged-drafts';
import { allOwnFiles } from '../student-work/saved-work';
import type { StudentLink } from './student-links';
import { unsubscriberOf } from './unsubscriber';

/** One recipient's homework, as their link opens it. */
export interface StudentHomework {
  link: StudentLink;
  teacher: string;
  teacherName: string;
  brand: Brand;
  studentName: string;
  content: SentContent;
  maxScore: number | null;
  /** Empty unless the right answers have been released to this student. */
  keys: MarkScheme['keys'];
  timeZone: string;
  /** Of the instance. It only ever rises. */
  revision: number;
  /** The revision that brought `content`. */
  textRevision: number;
  recipient: Pick<
    Recipient,
    'progress' | 'dueAt' | 'expectsWork' | 'draft' | 'attempts' | 'handIn' | 'review' | 'corrections'
  >;
  /** Only a link that can hand in is given its work. */
  draft: CurrentDraft;
  /** The ids of the files that the teacher has removed. */
  removedFiles: Pick<Set<string>, 'has'>;
  /** The teacher's ink, recordings and files that have been returned. */
  annotations: Annotations;
  status: RecipientStatus;
  /** Why no work can be handed in now. Undefined if it can. */
  bar?: Refusal;
  unsubscribed: Record<Reader, boolean>;
}

/** Reads the streams themselves, since a mail can reach its student before the projector has caught up. */
@Injectable()
export class StudentHomeworkReader {
  constructor(
    private readonly streams: Streams,
    private readonly entitlements: Entitlements,
    private readonly drafts: Drafts,
    private readonly clock: Clock,
  ) {}

  async read(link: StudentLink): Promise<StudentHomework> {
    const { purpose, instanceId, personId, generation } = link;
    const teacher = await this.streams.ownerOf(instanceStream, instanceId);
    if (!teacher) throw new NotFound('Homework');
    // A draft ends after its hand-in is appended. Read in this order, one of the two always shows.
    const stored =
      purpose === 'hand-in' ? await this.drafts.find({ teacher, instanceId, personId }) : undefined;
    const [instance, roster, account] = await Promise.all([
      this.streams.read(instanceStream, instanceId, teacher),
      rosterOf(this.streams, teacher),
      this.streams.read(accountStream, teacher, teacher),
    ]);
    const reader = unsubscriberOf(link);
    const holder = purpose === 'view' ? 'guardian' : (reader ?? 'student');
    if (roster.merges.has(personId)) return this.read({ ...link, ...followLink(roster, link, holder) });
    const person = roster.people.get(personId);
    if (!instance.fixed || !person) throw new NotFound('Homework');
    const present = linkGenerationOf(person, holder);
    const isAlive = present === generation || (reader && canUndoUnsubscribing(person, reader, generation));
    if (!isAlive) throw new NotFound('Homework');

    const recipient = shownToStudent(recipientOf(instance, personId));
    if (
      purpose === 'hand-in' &&
      (await takeOverDrafts(this.drafts, { teacher, instanceId, personId }, recipient.duplicateIds ?? []))
    )
      return this.read(link);
    const draft: CurrentDraft =
      purpose === 'hand-in' ? currentDraft(stored, recipient) : { version: 0, loose: [] };
    const sender = openedAccount(account);
    const { content } = instance.fixed;
    const hasFiles = content.attachments.length + allOwnFiles({ ...recipient, draft: draft.work }).length > 0;
    return {
      link,
      teacher,
      teacherName: senderName(sender),
      brand: personalizationOf(sender, this.entitlements.planFor(sender)).brand,
      studentName: person.details.fullName,
      content,
      maxScore: schemeOf(instance).maxScore,
      keys: keysShownTo(instance, recipient),
      timeZone: termsOf(instance).timeZone,
      revision: instance.revision,
      textRevision: instance.texts.at(-1)?.revision ?? 0,
      recipient: { ...recipient, draft: draft.work },
      draft,
      removedFiles: hasFiles ? await this.streams.read(storageStream, teacher, teacher) : new Set(),
      annotations: await readReturnedAnnotations(this.streams, { teacher, instanceId, personId }, recipient),
      status: recipientStatus(recipient, this.clock.now()),
      bar: handInRefusal(instance, personId),
      unsubscribed: person.unsubscribed,
    };
  }
}
