import { isSameAddress } from '@chalkpost/contract';
import { rootCause, Streams, systemOrigin } from '@chalkpost/event-store';
import { BOUNCE_BYTES, readBounce, type Answered, type Bounce, type Heading } from '@chalkpost/incoming-mail';
import { rosterOf } from '@chalkpost/roster';
import { Injectable } from '@nestjs/common';
import { instanceStream } from '../../instances/instance.rules';
import { ReplyAddresses } from '../../links/reply-addresses';
import { hasOutcome, recordBounce } from '../../mail/mail-outcomes.rules';
import { parseMailId } from '../../mail/messages/mail-id';
import { Attribution } from './attribution';
import type { InboxResult, Incoming } from './incoming';

@Injectable()
export class Bounces {
  constructor(
    private readonly attribution: Attribution,
    private readonly addresses: ReplyAddresses,
    private readonly streams: Streams,
  ) {}

  /** Undefined if the message is no bounce. */
  async take(incoming: Incoming): Promise<InboxResult | undefined> {
    const isReport = incoming.heading.nature === 'report';
    const answered = isReport ? undefined : await this.answeredByStranger(incoming.heading);
    if (!isReport && !answered) return undefined;
    const source = await incoming.download(BOUNCE_BYTES);
    if (!source) return 'later';
    const bounce = await readBounce(source, answered);
    return bounce && this.record(bounce, incoming);
  }

  /**
   * A message from the student or their guardian is never a bounce, whatever it says, so it is not downloaded
   * here.
   */
  private async answeredByStranger(heading: Heading): Promise<Answered | undefined> {
    const { messageId, answers, from, recipients } = heading;
    const mail = answers.map(parseMailId).find(Boolean);
    // Chalkpost's own mail also refers to its thread, and may have been delivered to this inbox.
    const subject = mail && !parseMailId(messageId) && (await this.attribution.ofMail(mail));
    if (!subject) return undefined;
    const person = (await rosterOf(this.streams, subject.teacher)).people.get(subject.personId);
    const { email, guardianEmail } = person?.details ?? {};
    const addressee = mail.reader === 'student' ? email : guardianEmail;
    const isFamily = [email, guardianEmail].some((address) => address && isSameAddress(address, from));
    if (!addressee || isFamily) return undefined;
    return { addressee, hasToken: recipients.some((address) => this.addresses.read(address)) };
  }

  private async record(
    { messageId, fault, diagnostic }: Bounce,
    { correlationId }: Incoming,
  ): Promise<InboxResult> {
    const mail = parseMailId(messageId);
    const subject = mail && (await this.attribution.ofMail(mail));
    if (!mail || !subject) return 'done';
    // The mail went to a duplicate who has since been merged, so the bounce says nothing about the kept
    // person's mail.
    if (subject.personId !== mail.personId) return 'done';
    // A nearby server can bounce a message before it has been recorded as sent.
    if (!hasOutcome(subject.instance, mail)) return 'later';

    const origin = systemOrigin(rootCause(subject.teacher, correlationId));
    await this.streams.execute(instanceStream, mail.instanceId, origin, (instance) =>
      recordBounce(instance, mail, { fault, reply: diagnostic }),
    );
    return 'done';
  }
}
