import { formatCount, isLongerThan, limits, tidied } from '@chalkpost/contract';
import { isAddress } from '@chalkpost/roster';
import { applyDecorators } from '@nestjs/common';
import { ApiProperty, type ApiPropertyOptions } from '@nestjs/swagger';
import { Transform } from 'class-transformer';
import { ValidateBy, type ValidationArguments } from 'class-validator';
import { asId } from './validation';

/** `clearable` fields may be left out, or emptied with null or "". `optional` ones may be left out or null. */
type Presence = 'required' | 'optional' | 'clearable';

interface Field {
  presence?: Presence;
  /** What to say when a required field is missing or blank. */
  missing?: string;
  schema: ApiPropertyOptions;
  tidy?: (value: unknown) => unknown;
  /** Says what is wrong with a value that is there. */
  fault: (value: unknown, name: string) => string | undefined;
}

/** One declaration tidies a field, checks it and describes it, so the OpenAPI document cannot drift from the checks. */
export function field({
  presence = 'required',
  missing,
  schema,
  tidy = (value) => value,
  fault,
}: Field): PropertyDecorator {
  const isEmpty = (value: unknown): boolean => value === undefined || value === null || value === '';
  const empty = { required: null, optional: undefined, clearable: null }[presence];
  const faultOf = ({ value, property }: ValidationArguments): string | undefined => {
    if (!isEmpty(value)) return fault(value, property);
    return presence === 'required' ? (missing ?? `${property} is required`) : undefined;
  };
  return applyDecorators(
    ApiProperty({
      ...schema,
      required: presence === 'required',
      ...(presence === 'clearable' && { nullable: true }),
    } as ApiPropertyOptions),
    Transform(({ value }: { value: unknown }) => {
      const tidied = isEmpty(value) ? value : tidy(value);
      return isEmpty(tidied) ? empty : tidied;
    }),
    ValidateBy({
      name: 'field',
      validator: {
        validate: (_value, args) => args !== undefined && faultOf(args) === undefined,
        defaultMessage: (args) => (args && faultOf(args)) ?? '',
      },
    }),
  );
}

export interface Options {
  presence?: Presence;
  description?: string;
}

const trim = (value: unknown): unknown => (typeof value === 'string' ? value.trim() : value);

interface TextOptions extends Options {
  missing?: string;
  /** Says what else is wrong with a text that is not too long, in words that follow the label. */
  check?: (text: string) => string | undefined;
}

export function TextField(
  label: string,
  maxLength: number,
  { presence = 'required', description, missing, check }: TextOptions = {},
): PropertyDecorator {
  return field({
    presence,
    missing: missing ?? `${label} is required`,
    schema: { type: String, ...(presence === 'required' && { minLength: 1 }), maxLength, description },
    tidy: (value) => (typeof value === 'string' ? tidied(value, maxLength) : value),
    fault: (value, name) => {
      if (typeof value !== 'string') return `${name} must be text`;
      if (isLongerThan(value, maxLength))
        return `${label} cannot exceed ${formatCount(maxLength)} characters`;
      const fault = check?.(value);
      return fault && `${label} ${fault}`;
    },
  });
}

export function EmailField({ presence, description }: Options = {}): PropertyDecorator {
  return field({
    presence,
    missing: 'Email is required',
    schema: { type: String, format: 'email', maxLength: limits.address, description },
    tidy: trim,
    fault: (value) =>
      typeof value === 'string' && isAddress(value) ? undefined : 'Please enter a valid email address',
  });
}

export function IdField(what: string, { presence, description }: Options = {}): PropertyDecorator {
  return field({
    presence,
    schema: { type: String, format: 'uuid', description },
    tidy: (value) => (typeof value === 'string' ? asId(value, what) : value),
    fault: (value, name) => (typeof value === 'string' ? undefined : `${name} must be an id`),
  });
}

export function IdListField(
  what: string,
  maxItems: number,
  description?: string,
  presence: Options['presence'] = 'optional',
): PropertyDecorator {
  return field({
    presence,
    schema: { type: 'array', items: { type: 'string', format: 'uuid' }, maxItems, description },
    tidy: (value) =>
      isTextList(value) && value.length <= maxItems ? value.map((id) => asId(id, what)) : value,
    fault: (value, name) => {
      if (!isTextList(value)) return `${name} must be a list of ids`;
      return value.length > maxItems ? `${name} can have at most ${formatCount(maxItems)} ids` : undefined;
    },
  });
}

/** In a query, where everything is text, a choice is matched by its spelling. */
export function ChoiceField(
  choices: readonly (string | number | boolean)[],
  description?: string,
): PropertyDecorator {
  const type = typeof choices[0];
  return field({
    presence: 'optional',
    schema: (type === 'boolean'
      ? { type, description }
      : { type, enum: [...choices], description }) as ApiPropertyOptions,
    tidy: (value) => choices.find((choice) => String(choice) === value) ?? value,
    fault: (value, name) =>
      choices.includes(value as string) ? undefined : `${name} must be one of ${choices.join(', ')}`,
  });
}

export function FlagField(description?: string): PropertyDecorator {
  return ChoiceField([true, false], description);
}

export function CountField(maximum: number, description?: string): PropertyDecorator {
  return field({
    presence: 'optional',
    schema: { type: 'integer', minimum: 1, maximum, description },
    tidy: (value) => (typeof value === 'string' && /^\d+$/.test(value.trim()) ? Number(value) : value),
    fault: (value, name) =>
      Number.isInteger(value) && Number(value) >= 1 && Number(value) <= maximum
        ? undefined
        : `${name} must be a whole number from 1 to ${formatCount(maximum)}`,
  });
}

export function RangeField(
  minimum: number,
  maximum: number,
  presence: Options['presence'],
  description?: string,
): PropertyDecorator {
  return field({
    presence,
    schema: { type: Number, minimum, maximum, description },
    fault: (value, name) =>
      typeof value === 'number' && value >= minimum && value <= maximum
        ? undefined
        : `${name} must be a number from ${formatCount(minimum)} to ${formatCount(maximum)}`,
  });
}

/** Blank lines are dropped. */
export function LinesField(
  label: string,
  maxItems: number,
  maxLength: number,
  description?: string,
): PropertyDecorator {
  return field({
    presence: 'optional',
    schema: { type: 'array', items: { type: 'string', maxLength }, maxItems, description },
    tidy: (value) => (isTextList(value) ? value.map((line) => line.trim()).filter(Boolean) : value),
    fault: (value, name) => {
      if (!isTextList(value)) return `${name} must be a list of texts`;
      if (value.length > maxItems) return `${label} can have at most ${maxItems} items`;
      return value.some((line) => isLongerThan(line, maxLength))
        ? `${label} items cannot exceed ${formatCount(maxLength)} characters`
        : undefined;
    },
  });
}

export function isTextList(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === 'string');
}
