import { escapeHtml } from '../escape-html';
import { renderInline, renderMarkdown } from '../markdown';
import { formulasAsText } from '../markdown-text';
import type { Media } from '../media/media';

/** Its prompt and its options are Markdown. */
export interface LetterQuestion {
  heading: string;
  prompt: string;
  options: string[];
  /** What stands before each option. It is plain characters, so that a reply can put an x into it. */
  box: string;
}

export function questionAsText(
  { heading, prompt, options, box }: LetterQuestion,
  media: Media[] = [],
): string {
  const lines = options.map((option) => `${box} ${formulasAsText(option, { media })}`);
  return [heading, formulasAsText(prompt, { media }).trimEnd(), ...lines].join('\n');
}

/** It has no inline styles, which would be repeated a hundred times. */
export function questionAsHtml(
  { heading, prompt, options, box }: LetterQuestion,
  media: Media[] = [],
): string {
  const forMail = { forMail: true, media };
  const lines = options.map((option) => `${escapeHtml(box)} ${renderInline(option, forMail)}`);
  const choices = lines.length > 0 ? `<p>${lines.join('<br>')}</p>` : '';
  return `<h3>${escapeHtml(heading)}</h3>${renderMarkdown(prompt, forMail)}${choices}`;
}
