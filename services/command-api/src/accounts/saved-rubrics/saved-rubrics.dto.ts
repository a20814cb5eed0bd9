import type { SavedRubricView } from '@chalkpost/accounts';
import { formatCount, isLongerThan, limits } from '@chalkpost/contract';
import { ApiExtraModels, ApiProperty, getSchemaPath } from '@nestjs/swagger';
import { field, TextField } from '../../http/fields';
import { PageOf } from '../../http/lists';
import { ResponseField } from '../../http/response-fields';

class SavedRubricItem {
  @ApiProperty({ minLength: 1, maxLength: limits.option }) text!: string;
  @ApiProperty({ minimum: -limits.score, maximum: limits.score }) points!: number;
}

@ApiExtraModels(SavedRubricItem)
export class NewSavedRubric {
  @TextField('Name', limits.name)
  name!: string;

  @field({
    schema: {
      type: 'array',
      items: { $ref: getSchemaPath(SavedRubricItem) },
      minItems: 1,
      maxItems: limits.rubricItems,
    },
    tidy: (items) => (Array.isArray(items) ? items.map(trimmedItem) : items),
    fault: itemsFault,
  })
  items!: SavedRubricItem[];
}

export class SavedRubric implements SavedRubricView {
  @ResponseField.id() id!: string;
  @ApiProperty() name!: string;
  @ApiProperty({ type: [SavedRubricItem] }) items!: SavedRubricItem[];
}

export class SavedRubricPage extends PageOf(SavedRubric) {}

function trimmedItem(item: unknown): unknown {
  const { text } = (item ?? {}) as { text?: unknown };
  return typeof text === 'string' ? { ...(item as object), text: text.trim() } : item;
}

function itemsFault(items: unknown): string | undefined {
  if (!Array.isArray(items)) return 'items must be a list';
  if (items.length === 0 || items.length > limits.rubricItems)
    return `A rubric must have from 1 to ${limits.rubricItems} items`;
  const faults = items.map(itemFault);
  const place = faults.findIndex(Boolean);
  return place < 0 ? undefined : `Rubric item ${place + 1} ${faults[place]}`;
}

function itemFault(item: unknown): string | undefined {
  const { text, points, ...others } = (item ?? {}) as Record<string, unknown>;
  const most = formatCount(limits.score);
  if (typeof text !== 'string' || text === '') return 'needs a text';
  if (isLongerThan(text, limits.option)) return `cannot exceed ${limits.option} characters`;
  if (typeof points !== 'number' || Math.abs(points) > limits.score)
    return `needs points from -${most} to ${most}`;
  return Object.keys(others).length > 0 ? 'can have only text and points' : undefined;
}
