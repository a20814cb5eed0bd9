import { isDate, limits } from '@chalkpost/contract';
import { field, type Options } from './fields';

const isRealDate = (value: unknown): boolean => typeof value === 'string' && isDate(value);

const isWhole = (value: unknown, least: number, most: number): boolean =>
  Number.isInteger(value) && Number(value) >= least && Number(value) <= most;

/** A day in the teacher's calendar. */
export function DateField({ presence, description }: Options = {}): PropertyDecorator {
  return field({
    presence,
    schema: { type: String, format: 'date', description },
    fault: (value, name) =>
      isRealDate(value) ? undefined : `${name} must be a real date such as 2027-03-15`,
  });
}

export function DateListField(maxItems: number, description?: string): PropertyDecorator {
  return field({
    presence: 'optional',
    schema: { type: 'array', items: { type: 'string', format: 'date' }, maxItems, description },
    fault: (value, name) =>
      Array.isArray(value) && value.length <= maxItems && value.every(isRealDate)
        ? undefined
        : `${name} must be a list of at most ${maxItems} real dates such as 2027-03-15`,
  });
}

export function TimeOfDayField(description?: string): PropertyDecorator {
  const form = /^([01]\d|2[0-3]):[0-5]\d$/;
  return field({
    presence: 'optional',
    schema: { type: String, pattern: form.source, description },
    fault: (value, name) =>
      typeof value === 'string' && form.test(value) ? undefined : `${name} must be a time such as 09:00`,
  });
}

export function DaysField(minimum: number, { presence, description }: Options = {}): PropertyDecorator {
  const maximum = limits.runDays;
  return field({
    presence,
    schema: { type: 'integer', minimum, maximum, description },
    fault: (value, name) =>
      isWhole(value, minimum, maximum)
        ? undefined
        : `${name} must be a whole number from ${minimum} to ${maximum}`,
  });
}

export function WeekdaysField(): PropertyDecorator {
  const meaning = '1 for Monday to 7 for Sunday';
  return field({
    schema: {
      type: 'array',
      items: { type: 'integer', minimum: 1, maximum: 7 },
      minItems: 1,
      maxItems: 7,
      description: `${meaning}.`,
    },
    fault: (value, name) =>
      Array.isArray(value) && isWhole(value.length, 1, 7) && value.every((day) => isWhole(day, 1, 7))
        ? undefined
        : `${name} must list at least one day, from ${meaning}`,
  });
}
