import { accountOf, checkedColor, checkedTemplate, noTemplates } from '@chalkpost/accounts';
import { Settings } from '@chalkpost/config';
import { Streams } from '@chalkpost/event-store';
import { FileStore } from '@chalkpost/files';
import type { AssignmentContent } from '@chalkpost/homework';
import { Clock } from '@chalkpost/runtime';
import { QueryHandler } from '@nestjs/cqrs';
import { AccessQuery } from '../../cqrs/messages';
import type { MailPreview } from '../mails/mails.dto';
import { showMail } from '../mails/show-mail';
import { logoFromUpload } from './logos';
import type { Branding, TemplateDraft, Templates } from './templates.dto';

export class GetTemplates extends AccessQuery<void, Templates> {}
export class GetBranding extends AccessQuery<void, Branding> {}
export class PreviewTemplate extends AccessQuery<TemplateDraft, MailPreview> {}

const exampleHomework: AssignmentContent = {
  title: 'Adding fractions',
  instructions: 'Do exercises 1 to 8 on page 12. Show your working.',
  description: null,
  type: 'text',
  checklist: [],
  attachments: [],
};

@QueryHandler(GetTemplates)
class GetTemplatesHandler {
  constructor(private readonly streams: Streams) {}

  async execute({ access }: GetTemplates): Promise<Templates> {
    const { templates } = await accountOf(this.streams, access.workspace);
    return { homework: templates.homework, reminder: templates.reminder };
  }
}

@QueryHandler(GetBranding)
class GetBrandingHandler {
  constructor(private readonly streams: Streams) {}

  async execute({ access }: GetBranding): Promise<Branding> {
    const { brand } = (await accountOf(this.streams, access.workspace)).branding;
    return { color: brand.color, logoId: brand.logo?.id ?? null };
  }
}

/** It refuses what saving would refuse, whatever the plan, and stores nothing. */
@QueryHandler(PreviewTemplate)
class PreviewTemplateHandler {
  constructor(
    private readonly streams: Streams,
    private readonly store: FileStore,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  async execute({ access, input }: PreviewTemplate): Promise<MailPreview> {
    const { kind = 'homework', color, logoId, ...words } = input;
    const upload = logoId
      ? await logoFromUpload(this.streams, this.store, access.workspace, logoId)
      : undefined;
    return showMail(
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
}

export const queryHandlers = [GetTemplatesHandler, GetBrandingHandler, PreviewTemplateHandler];
