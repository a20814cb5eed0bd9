export interface Link {
  label: string;
  url: string;
}

/** A short list under a heading. */
export interface Section {
  heading: string;
  lines: { text: string; url?: string }[];
}

/**
 * The content of a message. Its text part and its HTML part are both rendered from this, so they cannot drift
 * apart.
 */
export interface Letter {
  subject: string;
  /** Replaces Chalkpost's green, as `#rrggbb`. */
  color?: string;
  /** The Content-ID of a picture that is attached. */
  logo?: string;
  greeting: string;
  lead: string;
  /**
   * What has changed since an earlier message. It comes before the main content, so that nobody has to look
   * for it.
   */
  changes?: Section[];
  /** Somebody's own words, as plain text. */
  quote?: { heading?: string; text: string };
  /** The main content, shown in a box. Its `body` is Markdown. */
  card?: { title: string; subtitle: string; body: string; checklist: string[] };
  action?: Link;
  sections?: Section[];
  signOff?: string;
  closing: string;
  footer?: Link[];
}

export function toText(letter: Letter): string {
  const { greeting, lead, quote, card, action, sections = [], signOff, closing, footer = [] } = letter;
  const paragraphs = [
    greeting,
    lead,
    ...(letter.changes ?? []).map(sectionText),
    quote?.heading,
    quote?.text,
    card && `${card.title}\n${card.subtitle}\n\n${card.body}`,
    card?.checklist.map((item) => `[ ] ${item}`).join('\n'),
    action && `${action.label}:\n${action.url}`,
    ...sections.map(sectionText),
    signOff,
    closing,
    footer.map(({ label, url }) => `${label}: ${url}`).join('\n'),
  ];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}

function sectionText({ heading, lines }: Section): string {
  return [`${heading}:`, ...lines.map(({ text, url }) => `- ${text}${url ? `: ${url}` : ''}`)].join('\n');
}
