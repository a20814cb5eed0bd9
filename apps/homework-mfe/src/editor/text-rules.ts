import { limits } from '@chalkpost/contract';
import { requiredText } from '@chalkpost/ui';

export const titleRule = requiredText('Title is required', limits.title);
export const instructionsRule = requiredText('Instructions are required', limits.text);
