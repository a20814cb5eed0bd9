import { limits } from '@chalkpost/contract';
import { applyDecorators } from '@nestjs/common';
import { Transform } from 'class-transformer';
import { field, LinesField, RangeField, type Options } from '../../http/fields';

/** An id is part of a form field's name, and a key of plain objects. */
export function isChosenId(value: unknown): value is string {
  return typeof value === 'string' && /^[\w-]{1,40}$/.test(value) && !(value in Object.prototype);
}

export const CHOSEN_ID =
  'up to 40 letters, digits, hyphens and underscores, and no reserved word such as "constructor"';

export function ChosenIdField(description: string): PropertyDecorator {
  return field({
    presence: 'optional',
    schema: { type: String, pattern: '^[\\w-]{1,40}$', description },
    fault: (value, name) => (isChosenId(value) ? undefined : `${name} must be ${CHOSEN_ID}`),
  });
}

export function MaximumField(description: string): PropertyDecorator {
  return RangeField(0.01, limits.score, 'clearable', description);
}

export function ToleranceField(presence: Options['presence']): PropertyDecorator {
  return RangeField(0, Number.MAX_SAFE_INTEGER, presence, 'How far a number may be from an accepted one.');
}

/** A number's key may be given as numbers. */
export function AnswersField(label: string, description: string): PropertyDecorator {
  return applyDecorators(
    Transform(({ value }: { value: unknown }) =>
      Array.isArray(value)
        ? value.map((item: unknown) => (typeof item === 'number' ? String(item) : item))
        : value,
    ),
    LinesField(label, limits.options, limits.option, description),
  );
}
