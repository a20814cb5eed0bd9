import type { Origin } from '@chalkpost/event-store';
import { MailPreviews } from '@chalkpost/homework';
import type { Access } from '@chalkpost/rules';
import { Body, Controller, Get, HttpCode, Module, Patch, Post, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { CallerAccess, CallerOrigin } from '../../auth/guards/signed-in';
import { BusController } from '../../cqrs/bus-controller';
import { Updates, type CommandReceipt } from '../../http/command-routes';
import { Returns } from '../../http/returns';
import { Conditional, IfMatch, ReturnsVersioned, setETag } from '../../http/versions';
import { MailPreview } from '../mails/mails.dto';
import { brandingVersion, templatesVersion } from './template-versions';
import { commandHandlers, SaveBranding, SaveTemplates } from './templates.commands';
import { Branding, BrandingChanges, TemplateChanges, TemplateDraft, Templates } from './templates.dto';
import { GetBranding, GetTemplates, PreviewTemplate, queryHandlers } from './templates.queries';

@Controller('api/v1')
class TemplatesController extends BusController {
  @Get('templates')
  @ReturnsVersioned(
    Templates,
    'The teacher’s own words for homework and reminders, also if the plan does not apply them',
  )
  async getTemplates(
    @CallerAccess() access: Access,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Templates> {
    const templates = await this.queries.execute(new GetTemplates(access));
    setETag(reply, templatesVersion(templates));
    return templates;
  }

  @Patch('templates')
  @Updates('Change templates. Anything but emptying fields needs a plan with `templates`')
  @Conditional()
  saveTemplates(
    @CallerOrigin() origin: Origin,
    @Body() changes: TemplateChanges,
    @IfMatch() ifMatch?: string,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new SaveTemplates(origin, { ...changes, ifMatch }));
  }

  @Post('templates/preview')
  @HttpCode(200)
  @Returns(MailPreview, 'An example mail with the given words and look, and none that are saved')
  previewTemplate(@CallerAccess() access: Access, @Body() draft: TemplateDraft): Promise<MailPreview> {
    return this.queries.execute(new PreviewTemplate(access, draft));
  }

  @Get('branding')
  @ReturnsVersioned(
    Branding,
    'The logo and colour for students’ mail and pages, also if the plan does not apply them',
  )
  async getBranding(
    @CallerAccess() access: Access,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Branding> {
    const branding = await this.queries.execute(new GetBranding(access));
    setETag(reply, brandingVersion(branding));
    return branding;
  }

  @Patch('branding')
  @Updates('Change the logo or the colour. Anything but removing them needs a plan with `branding`')
  @Conditional()
  saveBranding(
    @CallerOrigin() origin: Origin,
    @Body() changes: BrandingChanges,
    @IfMatch() ifMatch?: string,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new SaveBranding(origin, { ...changes, ifMatch }));
  }
}

@Module({
  controllers: [TemplatesController],
  providers: [MailPreviews, ...commandHandlers, ...queryHandlers],
})
export class TemplatesModule {}
