import { hideTokens } from '@chalkpost/mail';

/**
 * For any JSON that an auditor may see. A student's link turns up in what people write: quoted in a reply or a
 * bounce, or pasted into an answer or a note. With it, a reader could hand in, and read drafts.
 */
export function withoutTokens<Value>(value: Value): Value {
  if (typeof value === 'string') return hideTokens(value) as Value;
  if (Array.isArray(value)) return value.map(withoutTokens) as Value;
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, withoutTokens(part)])) as Value;
}
