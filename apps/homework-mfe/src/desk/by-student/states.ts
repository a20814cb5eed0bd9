import type { Tone } from '@chalkpost/ui';
import type { Student } from '../use-students';

export const stateLabels: Record<Student['state'], { word: string; tone: Tone }> = {
  awaiting: { word: 'To mark', tone: 'info' },
  marked: { word: 'Marked', tone: 'success' },
  held: { word: 'Held', tone: 'warning' },
  returned: { word: 'Returned', tone: 'neutral' },
  redo: { word: 'To redo', tone: 'warning' },
};

/** The teacher has neither returned it nor sent it back. */
export function isOnDesk({ state }: Student): boolean {
  return state === 'awaiting' || state === 'marked';
}
