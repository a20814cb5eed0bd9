import { Settings } from '@chalkpost/config';
import {
  accountStream,
  audienceOf,
  DAY,
  groupOf,
  newRecipient,
  expectsWork,
  inZone,
  openedAccount,
  personOf,
  readDueTime,
  rosterStream,
  toIso,
  type Roster,
} from '@chalkpost/domain';
import { Streams } from '@chalkpost/event-store';
import { attachable, homeworkMessage, toHtml, toText } from '@chalkpost/mail';
import { Clock } from '@chalkpost/runtime';
import { QueryHandler } from '@nestjs/cqrs';
import { NIL } from 'uuid';
import { TeacherQuery } from '../cqrs/messages';
import { contentToSend } from '../instances/content-to-send';
import type { MailPreview, PreviewRequest } from './mails.dto';

export class PreviewMail extends TeacherQuery<PreviewRequest, MailPreview> {}

/** Written by the very function that writes the real mail. It stores and sends nothing. */
@QueryHandler(PreviewMail)
export class PreviewMailHandler {
  constructor(
    private readonly streams: Streams,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  async execute({ teacher: teacherId, input }: PreviewMail): Promise<MailPreview> {
    const { streams, settings } = this;
    const content = await contentToSend(input, streams, teacherId, settings);
    const teacher = openedAccount(await streams.read(accountStream, teacherId, teacherId));
    const { fullName, email } = firstReader(input, await streams.read(rosterStream, teacherId, teacherId));
    const { timeZone } = teacher.profile;
    const now = this.clock.now();
    const dueAt = readDueTime(
      input.dueDate ?? inZone(now + 7 * DAY, timeZone).toFormat('yyyy-MM-dd'),
      timeZone,
    );
    const nowhere = `${settings.publicUrl}/s/preview`;
    const { senderName, letter } = homeworkMessage({
      id: { instanceId: NIL, personId: NIL, reader: 'student', kind: 'homework', sequence: 0 },
      content,
      recipient: newRecipient(toIso(dueAt), expectsWork(content.type)),
      timeZone,
      studentName: fullName,
      address: email,
      teacher,
      links: settings.studentLinks ? { page: nowhere, unsubscribe: nowhere } : undefined,
      replyAddress: settings.replies?.address,
      attached: attachable(content.attachments, settings.studentLinks),
      now,
    });
    return {
      from: `${senderName} <${settings.mailFrom}>`,
      to: `${fullName} <${email}>`,
      subject: letter.subject,
      text: toText(letter),
      html: toHtml(letter),
    };
  }
}

function firstReader(input: PreviewRequest, roster: Roster): { fullName: string; email: string } {
  const groupIds = input.groupId ? [input.groupId] : (input.groupIds ?? []);
  for (const id of groupIds) groupOf(roster, id);
  const personId = input.personId ?? audienceOf({ personId: null, groupIds }, roster)[0];
  return personId
    ? personOf(roster, personId).details
    : { fullName: 'Alex Example', email: 'alex@home.example' };
}
