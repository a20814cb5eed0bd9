import type { Reader } from '@chalkpost/roster';
import type { StudentLink } from './student-links';

/** Whose mail an unsubscribe link stops. Undefined for a link to the homework. */
export function unsubscriberOf({ purpose }: StudentLink): Reader | undefined {
  if (purpose === 'unsubscribe') return 'student';
  return purpose === 'unsubscribe-guardian' ? 'guardian' : undefined;
}
