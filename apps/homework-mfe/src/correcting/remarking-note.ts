import type { Part } from './instance-text';

/** What correcting these parts does to the marks that have been given. */
export function remarkingNote(parts: Part[]): string | undefined {
  if (parts.includes('questions'))
    return 'Changing a key or points marks everyone again, except where you have marked by hand.';
  return parts.includes('rubric')
    ? 'Changing a rubric item changes every mark that it is ticked in.'
    : undefined;
}
