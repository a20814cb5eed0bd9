import { applyDecorators, type Type as Class } from '@nestjs/common';
import { Type } from 'class-transformer';
import { ValidateNested } from 'class-validator';
import { field } from './fields';
import { itemNames } from './validation';

/** A list of objects. A message about one of them starts with its name and number, such as "Question 3". */
export function ItemsField(
  item: Class,
  [itemName, plural]: [itemName: string, plural: string],
  maxItems: number,
  description: string,
): PropertyDecorator {
  itemNames.set(item, itemName);
  return applyDecorators(
    field({
      presence: 'optional',
      schema: { type: [item], maxItems, description },
      fault: (value, name) => {
        if (!Array.isArray(value) || !value.every((each) => each instanceof item))
          return `${name} must be a list of objects`;
        return value.length > maxItems ? `There can be at most ${maxItems} ${plural}` : undefined;
      },
    }),
    ValidateNested(),
    Type(() => item),
  );
}
