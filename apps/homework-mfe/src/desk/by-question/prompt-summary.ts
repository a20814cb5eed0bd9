const entities: Record<string, string> = { '&amp;': '&', '&lt;': '<', '&gt;': '>', '&quot;': '"' };

/** The start of a question as plain text. A formula becomes "…", since its signs in a row would say something else. */
export function promptSummary(html: string): string {
  return html
    .replace(/<math.*?<\/math>/gs, '…')
    .replace(/<[^>]*>/g, '')
    .replace(/&\w+;/g, (entity) => entities[entity] ?? entity)
    .trim()
    .slice(0, 80);
}
