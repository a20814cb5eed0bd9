import { buffer } from 'node:stream/consumers';
import {
  accountOf,
  checkedColor,
  checkedTemplate,
  Entitlements,
  noTemplates,
  personalizationOf,
  type TemplateKind,
} from '@chalkpost/accounts';
import { Settings } from '@chalkpost/config';
import { Streams } from '@chalkpost/event-store';
import { FileStore, type StoredFile } from '@chalkpost/files';
import { contentIdOf, showsPicture, withPicturesInPlace } from '@chalkpost/mail';
import {
  groupOf,
  isSharedAddress,
  personOf,
  rosterOf,
  type PersonDetails,
  type Roster,
} from '@chalkpost/roster';
import type { Access } from '@chalkpost/rules';
import { Clock } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { audienceOf } from '../assigning/audience.rules';
import { contentToSend, type ContentSource } from '../assigning/content-to-send';
import type { AssignmentContent } from '../assignments/assignment.rules';
import { logoFromUpload, readLogo } from '../files/logos';
import { renderPreview, type RenderedMail } from './render-preview';

interface ProposedHomework extends ContentSource {
  personId?: string;
  personIds?: string[];
  groupId?: string;
  groupIds?: string[];
  dueDate?: string;
}

type ProposedTemplate = Parameters<typeof checkedTemplate>[1] & {
  kind?: TemplateKind;
  color?: string | null;
  logoId?: string | null;
};

const exampleHomework: AssignmentContent = {
  title: 'Adding fractions',
  instructions: 'Do exercises 1 to 8 on page 12. Show your working.',
  description: null,
  type: 'text',
  checklist: [],
  attachments: [],
};

/** Shows a mail as a student would get it. It stores and sends nothing. */
@Injectable()
export class MailPreviews {
  constructor(
    private readonly streams: Streams,
    private readonly store: FileStore,
    private readonly entitlements: Entitlements,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  async ofHomework(access: Access, input: ProposedHomework): Promise<RenderedMail> {
    const { streams, settings } = this;
    const content = await contentToSend(input, streams, access.workspace, settings);
    const teacher = await accountOf(streams, access.workspace);
    const roster = await rosterOf(streams, access.workspace);
    const student = firstReader(input, roster);
    const { templates, brand } = personalizationOf(teacher, this.entitlements.planFor(teacher));
    const mail = renderPreview(
      {
        kind: 'homework',
        content,
        student,
        sharesAddress: student && isSharedAddress(roster, student.email),
        dueDate: input.dueDate,
        teacher,
        templates,
        brand,
        picture: await readLogo(this.store, access.workspace, brand.logo?.id),
        now: this.clock.now(),
      },
      settings,
    );
    return { ...mail, html: await this.withPictures(mail.html, access.workspace, content.attachments) };
  }

  /** Refuses what saving would refuse, whatever the price plan. */
  async ofTemplate(access: Access, input: ProposedTemplate): Promise<RenderedMail> {
    const { kind = 'homework', color, logoId, ...words } = input;
    const upload = logoId
      ? await logoFromUpload(this.streams, this.store, access.workspace, logoId)
      : undefined;
    return renderPreview(
      {
        kind,
        content: exampleHomework,
        teacher: await accountOf(this.streams, access.workspace),
        templates: { ...noTemplates, [kind]: checkedTemplate(kind, words) },
        brand: { color: color ? checkedColor(color) : null, logo: upload?.logo ?? null },
        picture: upload?.picture,
        now: this.clock.now(),
      },
      this.settings,
    );
  }

  private async withPictures(html: string, teacher: string, files: StoredFile[]): Promise<string> {
    const pictures = [];
    for (const file of files.filter((each) => showsPicture(html, contentIdOf(each)))) {
      const content = await this.store.open({ teacher, id: file.id });
      if (content) pictures.push({ ...file, contentId: contentIdOf(file), content: await buffer(content) });
    }
    return withPicturesInPlace(html, pictures);
  }
}

function firstReader(input: ProposedHomework, roster: Roster): PersonDetails | undefined {
  const groupIds = input.groupId ? [input.groupId] : (input.groupIds ?? []);
  for (const id of groupIds) groupOf(roster, id);
  for (const id of input.personIds ?? []) personOf(roster, id);
  const personId =
    input.personId ?? input.personIds?.[0] ?? audienceOf({ personId: null, groupIds }, roster)[0];
  return personId ? personOf(roster, personId).details : undefined;
}
