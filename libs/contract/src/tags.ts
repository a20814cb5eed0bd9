import { isLongerThan } from './characters';
import { limits } from './limits';

/** Equal for tags that differ only in case. Upper case comes first, so that "ß" and "SS" agree. */
export function tagKey(tag: string): string {
  return tag.normalize('NFKC').toUpperCase().toLowerCase();
}

/** Without blanks, spare spaces and repeats. The first spelling of a tag stays. */
export function tidyTags(tags: string[]): string[] {
  const byKey = new Map<string, string>();
  for (const given of tags) {
    const tag = given.replace(/\s+/g, ' ').trim();
    if (tag && !byKey.has(tagKey(tag))) byKey.set(tagKey(tag), tag);
  }
  return [...byKey.values()];
}

/** What is wrong with the tidied tags of one homework. */
export function tagsFault(tags: string[]): string | undefined {
  if (tags.length > limits.tags) return `Homework can have at most ${limits.tags} tags`;
  if (tags.some((tag) => isLongerThan(tag, limits.tag)))
    return `A tag cannot exceed ${limits.tag} characters`;
  // Forms separate tags with commas.
  return tags.some((tag) => tag.includes(',')) ? 'A tag cannot contain a comma' : undefined;
}
