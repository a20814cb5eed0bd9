import { formatCount } from '@chalkpost/contract';
import { oneLine, type Section } from '@chalkpost/mail';

/** `lines` are the first few of `total`. A line break in a name or a title must not start a new line. */
export function section(heading: string, lines: string[], total: number): Section {
  const rest = total > lines.length ? [`and ${formatCount(total - lines.length)} more`] : [];
  return { heading: oneLine(heading), lines: [...lines, ...rest].map((text) => ({ text: oneLine(text) })) };
}
