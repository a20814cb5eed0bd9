import { textOfHtml } from './html-text';
import type { Message } from './mime';

/** The plain text of each section, and where one has none, the text of its HTML. */
export function bodyOf({ sections }: Message): { text: string; isWhole: boolean } {
  const formatted = sections.filter(({ plain, html }) => plain.trim() === '' && html !== '');
  // Converted together, so that the limits apply to the whole message and not to each part.
  const { text, isWhole } = textOfHtml(formatted.map(({ html }) => html).join('\n'));
  const texts = sections.map((section) => (section === formatted[0] ? text : section.plain));
  return { text: texts.filter((each) => each.trim() !== '').join('\n'), isWhole };
}
