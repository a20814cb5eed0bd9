/** Without case, accents, digits or punctuation, and with camelCase taken apart. */
export function plain(text: string): string {
  return text
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}|\([sn]\)/gu, '')
    .replace(/\P{L}+/gu, ' ')
    .trim();
}

export const squeezed = (text: string): string => plain(text).replaceAll(' ', '');
export const listed = (list: string): string[] => list.split(',').map(squeezed);
export const anyWordOf = (list: string): RegExp => new RegExp(listed(list).join('|'));
