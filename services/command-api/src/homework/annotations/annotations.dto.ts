import {
  formatCount,
  inkColors,
  inkKinds,
  inkLimits,
  rotations,
  type InkColor,
  type Ink as InkValue,
  type Rotation,
} from '@chalkpost/contract';
import { ApiProperty } from '@nestjs/swagger';
import { ChoiceField, field, FlagField, TextField } from '../../http/fields';
import { ResponseField } from '../../http/response-fields';
import { FileInfo } from '../assignments/assignments.dto';
import { InkField, InkIdsField } from './ink-field';

const PAGE = 'From 1. A photo has only page 1.';
const SIDE = 'Of the page before any rotation, in the units of its ink. A pen is 8 wide.';

function RequiredCount(maximum: number, description: string): PropertyDecorator {
  return field({
    schema: { type: 'integer', minimum: 1, maximum, description },
    tidy: (value) => (typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value),
    fault: (value, name) =>
      Number.isInteger(value) && Number(value) >= 1 && Number(value) <= maximum
        ? undefined
        : `${name} must be a whole number from 1 to ${formatCount(maximum)}`,
  });
}

class Ink implements InkValue {
  @ApiProperty({ description: 'Chosen by the caller.', pattern: '^[\\w-]{1,40}$' }) id!: string;
  @ResponseField.oneOf(inkKinds) kind!: InkValue['kind'];
  @ResponseField.oneOf(Object.keys(inkColors)) color!: InkColor;
  @ApiProperty({
    type: 'array',
    items: { type: 'integer', minimum: 0 },
    description: 'x, y, x, y… from the top left of the page before any rotation. A note has one point.',
  })
  points!: number[];
  @ApiProperty({ required: false, maxLength: inkLimits.note, description: 'Of a note.' }) text?: string;
  @ApiProperty({
    required: false,
    type: Number,
    enum: [...rotations],
    description: 'The page’s rotation at which a note reads upright.',
  })
  rotation?: Rotation;
}

export class PageChange {
  @RequiredCount(inkLimits.pageNumber, PAGE) page!: number;
  @InkField([Ink]) add?: Ink[];
  @InkIdsField() remove?: string[];
  @ChoiceField(rotations, 'Clockwise, in degrees.') rotation?: Rotation;
}

export class PictureQuery {
  @RequiredCount(inkLimits.pageNumber, PAGE) page!: number;
  @RequiredCount(inkLimits.side, SIDE) width!: number;
  @RequiredCount(inkLimits.side, SIDE) height!: number;
}

export class FeedbackFileQuery {
  @TextField('name', 1_000, { description: 'The file’s name. A long one is shortened.' }) name!: string;
  @FlagField('It is a spoken comment.') spoken?: boolean;
}

class PageSize {
  @ResponseField.count(SIDE) width!: number;
  @ResponseField.count(SIDE) height!: number;
}

class AnnotatedPage {
  @ResponseField.id() fileId!: string;
  @ResponseField.count(PAGE) page!: number;
  @ApiProperty({ type: Number, enum: [...rotations] }) rotation!: Rotation;
  @ApiProperty({ type: PageSize, nullable: true, description: 'Null until the page has a picture.' })
  size!: PageSize | null;
  @ApiProperty({ type: [Ink] }) ink!: Ink[];
}

class FeedbackFile extends FileInfo {
  @ApiProperty() spoken!: boolean;
  @ResponseField.time() addedAt!: string;
}

export class Annotations {
  @ApiProperty({ type: [AnnotatedPage] }) pages!: AnnotatedPage[];
  @ApiProperty({ type: [FeedbackFile] }) files!: FeedbackFile[];
}
