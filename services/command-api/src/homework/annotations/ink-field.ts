import {
  formatCount,
  inkColors,
  inkKinds,
  inkLimits,
  isLongerThan,
  rotations,
  type Ink,
} from '@chalkpost/contract';
import type { ApiPropertyOptions } from '@nestjs/swagger';
import { field } from '../../http/fields';

const ADDED_AT_ONCE = 200;
const ID = /^[\w-]{1,40}$/;
/** XML has no way to write these, so one of them would break the student's picture. */
const UNWRITABLE = /(?!\n)[\p{Cc}\uFFFE\uFFFF]/gu;

export function InkField(type: ApiPropertyOptions['type']): PropertyDecorator {
  return field({
    presence: 'optional',
    schema: {
      type,
      maxItems: ADDED_AT_ONCE,
      description: 'Ink whose id is on the page is ignored.',
    } as ApiPropertyOptions,
    tidy: (value) => (Array.isArray(value) ? value.map(tidyInk) : value),
    fault: (value, name) => {
      if (!Array.isArray(value)) return `${name} must be a list of strokes and notes`;
      if (value.length > ADDED_AT_ONCE) return `${name} can have at most ${ADDED_AT_ONCE} strokes and notes`;
      return (value as Partial<Ink>[]).map(faultOf).find(Boolean);
    },
  });
}

export function InkIdsField(): PropertyDecorator {
  return field({
    presence: 'optional',
    schema: { type: [String], description: 'Ids that are not on the page are ignored.' },
    fault: (value, name) =>
      Array.isArray(value) && value.every((id) => typeof id === 'string')
        ? undefined
        : `${name} must be a list of ids`,
  });
}

function tidyInk(given: unknown): Partial<Ink> {
  const { id, kind, color, points, text, rotation = 0 } = (given ?? {}) as Partial<Ink>;
  if (kind !== 'note') return { id, kind, color, points };
  const tidy = typeof text === 'string' ? text.replaceAll('\r\n', '\n').replace(UNWRITABLE, ' ').trim() : '';
  return { id, kind, color, points, text: tidy, rotation };
}

function faultOf({ id, kind, color, points, text, rotation }: Partial<Ink>): string | undefined {
  if (typeof id !== 'string' || !ID.test(id))
    return 'Ink needs an id of at most 40 letters, digits and hyphens';
  if (!kind || !inkKinds.includes(kind)) return `kind must be one of ${inkKinds.join(', ')}`;
  if (typeof color !== 'string' || !Object.hasOwn(inkColors, color))
    return `color must be one of ${Object.keys(inkColors).join(', ')}`;
  const isCoordinate = (value: number): boolean => Number.isInteger(value) && value >= 0;
  if (!Array.isArray(points) || points.length === 0 || points.length % 2 > 0 || !points.every(isCoordinate))
    return 'points must be pairs of whole numbers from 0';
  if (points.length > inkLimits.strokePoints * 2)
    return `A stroke can have at most ${formatCount(inkLimits.strokePoints)} points`;
  if (kind !== 'note') return undefined;
  if (points.length > 2) return 'A note has one point';
  if (!text) return 'A note needs text';
  if (isLongerThan(text, inkLimits.note)) return `A note cannot exceed ${inkLimits.note} characters`;
  return rotations.some((each) => each === rotation)
    ? undefined
    : `rotation must be one of ${rotations.join(', ')}`;
}
