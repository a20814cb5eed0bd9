import {
  accountStream,
  handIn,
  instanceStream,
  NotFound,
  openedAccount,
  recipientOf,
  recipientStatus,
  rosterStream,
  senderName,
  takesHandIn,
  termsOf,
} from '@chalkpost/domain';
import { Streams } from '@chalkpost/event-store';
import type { StudentLink } from '@chalkpost/mail';
import { Clock } from '@chalkpost/runtime';
import { CommandHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { StreamHandler } from '../cqrs/handlers';
import { StreamCommand } from '../cqrs/messages';
import type { Done } from '../http/acknowledging';

export interface StudentHomework {
  teacher: string;
  teacherName: string;
  studentName: string;
  title: string;
  instructions: string;
  dueAt: number;
  timeZone: string;
  overdue: boolean;
  takesHandIn: boolean;
  submittedAt?: number;
  answer: string;
}

export class OpenLink extends Query<StudentHomework> {
  constructor(readonly link: StudentLink) {
    super();
  }
}

/** Reads the streams themselves, since a mail can reach its student before the projector has caught up. */
@QueryHandler(OpenLink)
export class OpenLinkHandler {
  constructor(
    private readonly streams: Streams,
    private readonly clock: Clock,
  ) {}

  async execute({ link: { instanceId, personId, generation } }: OpenLink): Promise<StudentHomework> {
    const teacher = await this.streams.ownerOf(instanceStream, instanceId);
    if (!teacher) throw new NotFound('Homework');
    const [instance, roster, account] = await Promise.all([
      this.streams.read(instanceStream, instanceId, teacher),
      this.streams.read(rosterStream, teacher, teacher),
      this.streams.read(accountStream, teacher, teacher),
    ]);
    const person = roster.people.get(personId);
    if (!instance.fixed || person?.linkGeneration !== generation) throw new NotFound('Homework');

    const recipient = recipientOf(instance, personId);
    const { dueAt, submittedAt } = recipient;
    return {
      teacher,
      teacherName: senderName(openedAccount(account)),
      studentName: person.details.fullName,
      title: instance.fixed.content.title,
      instructions: instance.fixed.content.instructions,
      dueAt,
      timeZone: termsOf(instance).timeZone,
      overdue: ['overdue', 'missed'].includes(recipientStatus(recipient, this.clock.now())),
      takesHandIn: takesHandIn(instance, personId),
      submittedAt,
      answer: recipient.answer ?? '',
    };
  }
}

export class HandIn extends StreamCommand<{ instanceId: string; personId: string; answer: string }> {}

@CommandHandler(HandIn)
export class HandInHandler extends StreamHandler {
  execute({ origin, input: { instanceId, personId, answer } }: HandIn): Promise<Done> {
    return this.decide(instanceStream, instanceId, origin, (instance, now) =>
      handIn(instance, personId, answer, now),
    );
  }
}
