import { limits, tagsFault, tidyTags } from '@chalkpost/contract';
import { field, isTextList } from '../../http/fields';

export function TagsField(description: string): PropertyDecorator {
  return field({
    presence: 'optional',
    schema: {
      type: 'array',
      items: { type: 'string', maxLength: limits.tag },
      maxItems: limits.tags,
      description,
    },
    tidy: (value) => (isTextList(value) ? tidyTags(value) : value),
    fault: (value, name) => (isTextList(value) ? tagsFault(value) : `${name} must be a list of texts`),
  });
}
