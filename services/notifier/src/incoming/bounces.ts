import { hasOutcome, instanceStream, recordBounce } from '@chalkpost/domain';
import { Streams, systemOrigin } from '@chalkpost/event-store';
import { BOUNCE_BYTES, readBounce } from '@chalkpost/incoming-mail';
import { parseMailId } from '@chalkpost/mail';
import { Injectable } from '@nestjs/common';
import { Attribution } from './attribution';
import type { Incoming, Taking } from './incoming';

@Injectable()
export class Bounces {
  constructor(
    private readonly attribution: Attribution,
    private readonly streams: Streams,
  ) {}

  async take(incoming: Incoming): Promise<Taking> {
    const source = await incoming.download(BOUNCE_BYTES);
    if (!source) return 'later';
    const bounce = await readBounce(source);
    const mail = bounce && parseMailId(bounce.messageId);
    const subject = mail && (await this.attribution.ofMail(mail));
    if (!bounce || !mail || !subject) return 'done';
    // It went to a double, and says nothing of the kept person's mail.
    if (subject.personId !== mail.personId) return 'done';
    // A server close by can bounce a message before we have recorded sending it.
    if (!hasOutcome(subject.instance, mail)) return 'later';

    const { correlationId } = incoming;
    const origin = systemOrigin({ teacher: subject.teacher, correlationId, causationId: correlationId });
    await this.streams.execute(instanceStream, mail.instanceId, origin, (instance) =>
      recordBounce(instance, mail, bounce.diagnostic),
    );
    return 'done';
  }
}
