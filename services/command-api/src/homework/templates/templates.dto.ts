import { templateKinds, type TemplateKind } from '@chalkpost/accounts';
import { limits, placeholders } from '@chalkpost/contract';
import { applyDecorators } from '@nestjs/common';
import { ApiProperty, ApiPropertyOptional, IntersectionType } from '@nestjs/swagger';
import { Type } from 'class-transformer';
import { IsObject, IsOptional, ValidateNested } from 'class-validator';
import { ChoiceField, IdField, TextField } from '../../http/fields';
import { ResponseField } from '../../http/response-fields';

const words = {
  presence: 'clearable',
  description: `May hold ${placeholders.map((name) => `\`{${name}}\``).join(', ')}. Empty means Chalkpost’s wording.`,
} as const;

export class TemplateFields {
  @TextField('A subject', limits.title, words) subject?: string | null;
  @TextField('A greeting', limits.greeting, words) greeting?: string | null;
  @TextField('A sign-off', limits.signOff, words) signOff?: string | null;
}

function TemplateField(): PropertyDecorator {
  return applyDecorators(
    ApiPropertyOptional({ type: TemplateFields }),
    IsOptional(),
    IsObject(),
    ValidateNested(),
    Type(() => TemplateFields),
  );
}

export class TemplateChanges {
  @TemplateField() homework?: TemplateFields;
  @TemplateField() reminder?: TemplateFields;
}

export class BrandingChanges {
  @TextField('The color', limits.name, { presence: 'clearable', description: 'As `#rrggbb`.' })
  color?: string | null;

  @IdField('File', {
    presence: 'clearable',
    description: `An uploaded PNG, JPEG or GIF of at most ${limits.logoBytes / 1024} kB.`,
  })
  logoId?: string | null;
}

export class TemplateDraft extends IntersectionType(TemplateFields, BrandingChanges) {
  @ChoiceField(templateKinds, 'By default, `homework`.') kind?: TemplateKind;
}

class Template {
  @ResponseField.textOrNull() subject!: string | null;
  @ResponseField.textOrNull() greeting!: string | null;
  @ResponseField.textOrNull() signOff!: string | null;
}

export class Templates {
  @ApiProperty() homework!: Template;
  @ApiProperty({ description: 'An overdue notice takes its greeting and sign-off.' }) reminder!: Template;
}

export class Branding {
  @ResponseField.textOrNull('As `#rrggbb`.') color!: string | null;
  @ResponseField.id('or null') logoId!: string | null;
}
