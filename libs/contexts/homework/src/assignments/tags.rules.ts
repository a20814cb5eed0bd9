import { tagKey, tagsFault, tidyTags } from '@chalkpost/contract';
import { Invalid, isSame } from '@chalkpost/rules';

/** Tags are stored apart from the content, which is copied into instances, so that no student can get them. */
export interface AssignmentTagged {
  type: 'AssignmentTagged';
  data: Record<string, never>;
  text: { tags: string[] };
}

export interface TagChanges {
  add?: string[];
  remove?: string[];
}

/** The event that takes an assignment from the tags `before` to those that are given. */
export function tagsChange(before: string[], given: string[] = before): AssignmentTagged[] {
  const tags = tidyTags(given);
  const fault = tagsFault(tags);
  if (fault) throw new Invalid(fault);
  return isSame(tags, before) ? [] : [{ type: 'AssignmentTagged', data: {}, text: { tags } }];
}

/** The tags that are not named stay, so this needs no version. */
export function tagsAfter(tags: string[], { add = [], remove = [] }: TagChanges): string[] {
  const removed = new Set(tidyTags(remove).map(tagKey));
  return [...tags.filter((tag) => !removed.has(tagKey(tag))), ...add];
}
