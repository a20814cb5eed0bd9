import { feedbackAsText } from '../feedback';
import { formulasAsText } from '../markdown-text';
import type { Media } from '../media/media';
import { questionAsText, type LetterQuestion } from './letter-questions';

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
  /** Somebody's own words, as plain text. Only a teacher's have formulas. */
  quote?: { heading?: string; text: string; hasFormulas?: boolean };
  /** The main content, shown in a box. Its `body` is Markdown. */
  card?: { title: string; subtitle: string; body: string; checklist: string[] };
  /** The files that the card's body can name. */
  media?: Media[];
  /** Leaves formulas and the names of files as they were typed, as in mail that earlier releases sent. */
  asTyped?: boolean;
  action?: Link;
  sections?: Section[];
  /** They come last, since there may be a hundred. `ending` is the line below them. */
  questions?: { list: LetterQuestion[]; ending: string };
  signOff?: string;
  closing: string;
  footer?: Link[];
}

export function toText(letter: Letter): string {
  const { greeting, lead, quote, card, action, sections = [], signOff, closing, footer = [] } = letter;
  const { media = [], asTyped } = letter;
  const paragraphs = [
    greeting,
    lead,
    ...(letter.changes ?? []).map(sectionText),
    quote?.heading,
    quote?.hasFormulas && !asTyped ? feedbackAsText(quote.text) : quote?.text,
    card &&
      `${card.title}\n${card.subtitle}\n\n${asTyped ? card.body : formulasAsText(card.body, { media })}`,
    card?.checklist.map((item) => `[ ] ${item}`).join('\n'),
    action && `${action.label}:\n${action.url}`,
    ...sections.map(sectionText),
    ...(letter.questions?.list ?? []).map((question) => questionAsText(question, media)),
    letter.questions?.ending,
    signOff,
    closing,
    footer.map(({ label, url }) => `${label}: ${url}`).join('\n'),
  ];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}

function sectionText({ heading, lines }: Section): string {
  return [`${heading}:`, ...lines.map(({ text, url }) => `- ${text}${url ? `: ${url}` : ''}`)].join('\n');
}
