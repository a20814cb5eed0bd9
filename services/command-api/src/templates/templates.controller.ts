import type { Origin } from '@chalkpost/event-store';
import { Body, Controller, Get, HttpCode, Module, Patch, Post } from '@nestjs/common';
import { From, Teacher } from '../auth/signed-in';
import { BusController } from '../cqrs/bus-controller';
import { Changes, type Done } from '../http/acknowledging';
import { Gives } from '../http/gives';
import { MailPreview } from '../mails/mails.dto';
import { commandHandlers, SaveBranding, SaveTemplates } from './templates.commands';
import { Branding, BrandingChanges, TemplateChanges, TemplateDraft, Templates } from './templates.dto';
import { GetBranding, GetTemplates, PreviewTemplate, queryHandlers } from './templates.queries';

@Controller('api/v1')
class TemplatesController extends BusController {
  @Get('templates')
  @Gives(
    Templates,
    'The teacher’s own words for homework and reminders, also if the plan does not apply them',
  )
  getTemplates(@Teacher() teacher: string): Promise<Templates> {
    return this.queries.execute(new GetTemplates(teacher));
  }

  @Patch('templates')
  @Changes('Change templates. Anything but emptying fields needs a plan with `templates`')
  saveTemplates(@From() origin: Origin, @Body() changes: TemplateChanges): Promise<Done> {
    return this.commands.execute(new SaveTemplates(origin, changes));
  }

  @Post('templates/preview')
  @HttpCode(200)
  @Gives(MailPreview, 'An example mail with the given words and look, and none that are saved')
  previewTemplate(@Teacher() teacher: string, @Body() draft: TemplateDraft): Promise<MailPreview> {
    return this.queries.execute(new PreviewTemplate(teacher, draft));
  }

  @Get('branding')
  @Gives(Branding, 'The logo and colour for students’ mail and pages, also if the plan does not apply them')
  getBranding(@Teacher() teacher: string): Promise<Branding> {
    return this.queries.execute(new GetBranding(teacher));
  }

  @Patch('branding')
  @Changes('Change the logo or the colour. Anything but removing them needs a plan with `branding`')
  saveBranding(@From() origin: Origin, @Body() changes: BrandingChanges): Promise<Done> {
    return this.commands.execute(new SaveBranding(origin, changes));
  }
}

@Module({ controllers: [TemplatesController], providers: [...commandHandlers, ...queryHandlers] })
export class TemplatesModule {}
