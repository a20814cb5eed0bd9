/** A `![description](file name)` in a text. Whether there is such a file is not yet known. */
export interface MediaMention {
  description: string;
  name: string;
  /** The whole of it, as it was typed. */
  source: string;
}

const DESCRIPTION = String.raw`(?:\\.|[^\\[\]\n]|\[[^\\[\]\n]{0,100}\]){0,500}`;
const IN_ANGLES = String.raw`(?:\\.|[^\\<>\n]){1,400}`;
const BARE = String.raw`(?:[^()\n]|\([^()\n]{0,100}\)){1,400}`;
const MENTION = new RegExp(String.raw`!\[(${DESCRIPTION})\]\((?:<(${IN_ANGLES})>|(${BARE}))\)`, 'y');

export function mediaAt(text: string, start: number): MediaMention | undefined {
  MENTION.lastIndex = start;
  const [source, description = '', inAngles, bare = ''] = MENTION.exec(text) ?? [];
  const name = unescaped(inAngles ?? bare).trim();
  // No file's name has a slash. An address is left to become a link.
  if (!source || name.includes('/') || /^mailto:/i.test(name) || /^www\./i.test(bare)) return undefined;
  return { description: unescaped(description).trim(), name, source };
}

function unescaped(text: string): string {
  return text.replace(/\\([\\[\]()<>|])/g, '$1');
}
