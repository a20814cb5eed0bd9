// A character is a Unicode code point, as in JSON Schema and PostgreSQL. `length`, the `maxlength` attribute and
// react-hook-form's `maxLength` all count an emoji twice, so none of them may check a limit.
import { limits } from './limits';

export function isLongerThan(text: string, characters: number): boolean {
  return text.length > characters && [...text].length > characters;
}

export function isShorterThan(text: string, characters: number): boolean {
  return !isLongerThan(text, characters - 1);
}

export function firstCharacters(text: string, characters: number): string {
  return text.length > characters ? [...text].slice(0, characters).join('') : text;
}

/** What is counted and stored of a field with that limit. Long text keeps its indentation, since it may be code or a poem. */
export function tidied(text: string, limit: number): string {
  return limit < limits.text || text.trim() === '' ? text.trim() : text;
}

/**
 * Normalizes to NFC, unless a letter has more combining marks than any script uses (30, by Unicode's
 * stream-safe format). Sorting them takes quadratic time, and blocks the thread.
 */
export function composed(text: string): string {
  return /\p{M}{31}/u.test(text) ? text : text.normalize();
}
