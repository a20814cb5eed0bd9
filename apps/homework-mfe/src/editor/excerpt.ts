/**
 * The start of some instructions as one line of plain text, without Markdown's common marks.
 * A real parser would add 40 kB to the list's first load, for two lines of a card.
 */
export function excerpt(instructions: string): string {
  return instructions
    .slice(0, 400)
    .replace(/^(#{1,6}|>) +/gm, '')
    .replace(/^ *([-*+]|\d+\.) +/gm, '• ')
    .replace(/\[([^\]]+)\]\([^)\s]+\)/g, '$1')
    .replace(/(\*{1,3}|`)([^\s*`](?:[^*`\n]*[^\s*`])?)\1/g, '$2')
    .replace(/\s+/g, ' ');
}
