import { createHash } from 'node:crypto';
import { accountOf } from '@chalkpost/accounts';
import { Secret, Settings } from '@chalkpost/config';
import { limits } from '@chalkpost/contract';
import { derivedId, rootCause, Streams, systemOrigin } from '@chalkpost/event-store';
import { FileStore } from '@chalkpost/files';
import { failsDmarc, readReply, REPLY_BYTES, type ReplyBody, type Sent } from '@chalkpost/incoming-mail';
import { rosterOf } from '@chalkpost/roster';
import { log } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { readReturnedAnnotations } from '../../annotations/read-annotations';
import { nextReplyOutcome } from '../../hand-ins/budget.rules';
import { instanceStream, recipientOf } from '../../instances/instance.rules';
import { parseMailId } from '../../mail/messages/mail-id';
import { shownToStudent } from '../../reviews/held-marks.rules';
import { receiveReply } from '../replies.rules';
import { Attribution, type Attributed } from './attribution';
import type { InboxResult, Incoming } from './incoming';
import { ReplyKeeper, type Stored } from './reply-keeper';
import { tooLarge, tooMany } from './what-fits';
import { whatWasSent } from './what-was-sent';

/** About 30 s. Even after a crash, that is enough time for the original mail to be recorded as sent. */
const TRIES_FOR_OUTCOME = 7;
const LONGEST_SUBJECT = 500;

@Injectable()
export class Replies {
  constructor(
    private readonly attribution: Attribution,
    private readonly streams: Streams,
    private readonly files: FileStore,
    private readonly keeper: ReplyKeeper,
    private readonly secret: Secret,
    private readonly settings: Settings,
  ) {}

  async take(incoming: Incoming): Promise<InboxResult> {
    const { heading, size, tries } = incoming;
    // Chalkpost's own mail arrives here if a student's address leads to this inbox and a server has dropped
    // Auto-Submitted.
    if (parseMailId(heading.messageId)) return 'done';
    const found = await this.attribution.ofReply(heading);
    if (found.length === 0) return 'done';
    const isEarly = found.some(({ instance, personId }) => recipientOf(instance, personId).mailings === 0);
    if (isEarly && tries < TRIES_FOR_OUTCOME) return 'later';

    const source = size > REPLY_BYTES ? 'too-large' : await incoming.download(REPLY_BYTES);
    if (!source) return 'later';
    for (const attributed of found) await this.receive(incoming, attributed, source);
    return 'done';
  }

  private async receive(incoming: Incoming, about: Attributed, source: Buffer | 'too-large'): Promise<void> {
    const { heading, receivedAt, correlationId } = incoming;
    const { teacher, instanceId, instance, personId } = about;
    const commandId = this.fingerprint(incoming, about, source);
    const origin = systemOrigin(rootCause(teacher, correlationId));
    const idOf = (what: string): string => derivedId({ ...origin, commandId }, what);
    const id = idOf('reply');
    const recipient = recipientOf(instance, personId);
    const fate = nextReplyOutcome(recipient);
    if (fate === 'left' || recipient.replies.some((reply) => reply.id === id)) return;

    let stored: Stored = { ...(fate === 'noted' ? tooMany : tooLarge(incoming.size)), files: [] };
    if (source !== 'too-large') {
      const body = await this.read(source, about);
      if (!body) return;
      if (fate === 'kept') stored = await this.keeper.keep({ teacher, personId }, idOf, body, source);
    }
    const { brings, ...kept } = stored;
    const failedDmarc = source !== 'too-large' && failsDmarc(source);
    const content = {
      from: heading.from.slice(0, limits.address),
      subject: heading.subject.slice(0, LONGEST_SUBJECT),
      ...kept,
    };
    await this.streams.executeAtHead(instanceStream, instanceId, origin, async (latest) => {
      const person = (await rosterOf(this.streams, teacher)).people.get(personId);
      const hasToken = person !== undefined && about.generation === person.linkGeneration;
      return receiveReply(
        latest,
        { id, personId, receivedAt, hasToken, failedDmarc, brings, content },
        person,
      );
    });
    log.info({ instanceId, personId, replyId: id }, 'A reply was received');
  }

  /**
   * Ignores the headers that each delivery adds. It is a keyed hash, or it could confirm a guess at an erased
   * person's address.
   */
  private fingerprint({ heading }: Incoming, about: Attributed, source: Buffer | 'too-large'): string {
    const { messageId, date, from, subject } = heading;
    const body = messageId || source === 'too-large' ? '' : source.subarray(source.indexOf('\r\n\r\n'));
    const digest = createHash('sha256').update(body).digest('hex');
    const parts = [about.instanceId, about.personId, messageId, date, from, messageId ? '' : subject, digest];
    return this.secret.sign('reply-ids', JSON.stringify(parts)).toString('hex');
  }

  private async read(source: Buffer, about: Attributed): Promise<ReplyBody | undefined> {
    const { teacher, personId } = about;
    const account = await accountOf(this.streams, teacher);
    const person = (await rosterOf(this.streams, teacher)).people.get(personId);
    if (!person) return undefined;
    const shown = shownToStudent(recipientOf(about.instance, personId));
    const annotations = await readReturnedAnnotations(this.streams, about, shown);
    const sent = whatWasSent(about, person, account, this.settings.publicUrl, annotations);
    const body = await readReply(source, { ...sent, files: await this.attachmentsWithin(source, about) });
    return body.isReaction ? undefined : body;
  }

  /** Those of the teacher's files that a message of this size could bring back. */
  private async attachmentsWithin(source: Buffer, { teacher, instance }: Attributed): Promise<Sent['files']> {
    const files: Sent['files'] = [];
    const sent = instance.texts.flatMap(({ content }) => content.attachments);
    for (const { id, name, size } of new Map(sent.map((file) => [file.id, file])).values()) {
      const content = size < source.length && (await this.files.open({ teacher, id }));
      if (!content) continue;
      const hash = createHash('sha256');
      for await (const chunk of content) hash.update(chunk as Buffer);
      files.push({ name, digest: hash.digest('hex') });
    }
    return files;
  }
}
