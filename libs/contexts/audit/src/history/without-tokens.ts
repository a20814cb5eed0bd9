import { hideTokens } from '@chalkpost/mail';
import { mapStrings } from '@chalkpost/rules';

/**
 * For any JSON that an auditor may see. A student's link turns up in what people write: quoted in a reply or a
 * bounce, or pasted into an answer or a note. With it, a reader could hand in, and read drafts.
 */
export function withoutTokens<Value>(value: Value): Value {
  return mapStrings(value, hideTokens);
}
