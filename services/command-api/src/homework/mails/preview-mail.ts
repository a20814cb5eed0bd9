import { MailPreviews } from '@chalkpost/homework';
import { QueryHandler } from '@nestjs/cqrs';
import { AccessQuery } from '../../cqrs/messages';
import type { MailPreview, PreviewRequest } from './mails.dto';

export class PreviewMail extends AccessQuery<PreviewRequest, MailPreview> {}

@QueryHandler(PreviewMail)
export class PreviewMailHandler {
  constructor(private readonly previews: MailPreviews) {}

  execute({ access, input }: PreviewMail): Promise<MailPreview> {
    return this.previews.ofHomework(access, input);
  }
}
