import { tidyTags } from '@chalkpost/contract';

/** The tags in a field, where commas separate them. */
export function tagsIn(typed: string): string[] {
  return tidyTags(typed.split(/[,，、]/));
}
