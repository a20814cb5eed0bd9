/** What a message says. Its text part and its HTML part are both made from this, so they cannot drift apart. */
export interface Letter {
  subject: string;
  greeting: string;
  lead: string;
  /** Set apart from our own words. */
  homework?: { title: string; due: string; instructions: string };
  action?: { label: string; url: string };
  closing: string;
}

export function toText({ greeting, lead, homework, action, closing }: Letter): string {
  const paragraphs = [
    greeting,
    lead,
    homework && `${homework.title}\n${homework.due}\n\n${homework.instructions}`,
    action && `${action.label}:\n${action.url}`,
    closing,
  ];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}
