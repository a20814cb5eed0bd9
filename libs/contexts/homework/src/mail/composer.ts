import { Entitlements, personalizationOf, type OpenAccount } from '@chalkpost/accounts';
import { Settings } from '@chalkpost/config';
import { Streams } from '@chalkpost/event-store';
import { contentIdOf, logoContentId, logoFile, type Message } from '@chalkpost/mail';
import { isSharedAddress, linkGenerationOf, personOf } from '@chalkpost/roster';
import { Injectable } from '@nestjs/common';
import { readReturnedAnnotations } from '../annotations/read-annotations';
import type { InstanceWithRoster } from '../assigning/instance-advancer';
import { previousVersionFor } from '../corrections/corrections.rules';
import { recipientOf, sentContentOf, termsOf } from '../instances/instance.rules';
import { ReplyAddresses } from '../links/reply-addresses';
import { StudentLinks } from '../links/student-links';
import { schemeOf } from '../marking/mark-scheme.rules';
import { shownToStudent } from '../reviews/held-marks.rules';
import { Attachments } from './attachments';
import { attachable } from './messages/attaching';
import { homeworkMessage } from './messages/homework-message';
import type { MailId } from './messages/mail-id';
import { filesAdded } from './messages/what-changed';
import { asksForWork } from './messages/wording';

export type Facts = InstanceWithRoster & { teacherId: string; teacher: OpenAccount };

export interface Composed {
  message: Message;
  /** It has no link, so the work is to come as a reply. */
  asksForReply: boolean;
}

/** Composes a message that is due, with its links, its files and the teacher's templates and branding. */
@Injectable()
export class Composer {
  constructor(
    private readonly attachments: Attachments,
    private readonly links: StudentLinks,
    private readonly replyAddresses: ReplyAddresses,
    private readonly entitlements: Entitlements,
    private readonly settings: Settings,
    private readonly streams: Streams,
  ) {}

  async compose(id: MailId, address: string, facts: Facts, now: number): Promise<Composed> {
    const { instance, roster, teacherId, teacher } = facts;
    const { instanceId, personId, reader, kind } = id;
    const person = personOf(roster, personId);
    const signed = { instanceId, personId, generation: linkGenerationOf(person, reader) };
    const links = this.settings.studentLinks ? this.links.forReader(reader, signed) : undefined;
    const { templates, brand } = personalizationOf(teacher, this.entitlements.planFor(teacher));

    const content = sentContentOf(instance);
    const outdated = kind === 'correction' ? previousVersionFor(instance, personId, reader) : undefined;
    const fresh = outdated ? filesAdded(outdated.content, content) : [];
    const wanted = attachable(kind === 'homework' ? content.attachments : fresh, links !== undefined);
    const files = await this.attachments.load(teacherId, wanted);
    const { logo } = brand;
    const [picture] = logo ? await this.attachments.load(teacherId, [logoFile(logo)]) : [];
    const inline = logo && picture ? [{ ...picture, contentId: logoContentId(logo) }] : [];

    const shown = shownToStudent(recipientOf(instance, personId));
    const work = { teacher: teacherId, instanceId, personId };
    const annotations =
      kind === 'feedback' ? await readReturnedAnnotations(this.streams, work, shown) : undefined;

    const context = {
      id,
      content,
      outdated,
      recipient: shown,
      maxScore: schemeOf(instance).maxScore,
      annotations,
      timeZone: termsOf(instance).timeZone,
      studentName: person.details.fullName,
      address,
      sharesAddress: isSharedAddress(roster, address),
      teacher,
      templates,
      brand: picture ? brand : { ...brand, logo: null },
      links,
      replyAddress: this.replyAddresses.addressFor(signed),
      attached: files.map(({ file }) => file),
      now,
    };
    return {
      message: {
        ...homeworkMessage(context),
        about: [teacherId, personId],
        attachments: [
          ...files.map((loaded) => ({ ...loaded, contentId: contentIdOf(loaded.file) })),
          ...inline,
        ],
      },
      asksForReply: !links && asksForWork(context),
    };
  }
}
