import { accountOf } from '@chalkpost/accounts';
import { Streams } from '@chalkpost/event-store';
import { MailPreviews } from '@chalkpost/homework';
import { QueryHandler } from '@nestjs/cqrs';
import { AccessQuery } from '../../cqrs/messages';
import type { MailPreview } from '../mails/mails.dto';
import type { Branding, TemplateDraft, Templates } from './templates.dto';

export class GetTemplates extends AccessQuery<void, Templates> {}
export class GetBranding extends AccessQuery<void, Branding> {}
export class PreviewTemplate extends AccessQuery<TemplateDraft, MailPreview> {}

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

@QueryHandler(PreviewTemplate)
class PreviewTemplateHandler {
  constructor(private readonly previews: MailPreviews) {}

  execute({ access, input }: PreviewTemplate): Promise<MailPreview> {
    return this.previews.ofTemplate(access, input);
  }
}

export const queryHandlers = [GetTemplatesHandler, GetBrandingHandler, PreviewTemplateHandler];
