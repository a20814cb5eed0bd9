import { readableOn, textOn } from '@chalkpost/mail';

/** Of the page's backgrounds behind coloured text, the hardest to read it on. */
const behind = { light: '#faf8f3', dark: '#1e221e' };

/** Buttons and the top edge take the colour as it is. Text and outlines take the nearest shade that can be read. */
export function brandStyle(color: string): string {
  return [
    `:root{--accent:${readableOn(behind.light, color)};--fill:${color};--on-fill:${textOn(color)}}`,
    `@media(prefers-color-scheme:dark){:root{--accent:${readableOn(behind.dark, color)}}}`,
    'body{border-top:8px solid var(--fill)}',
  ].join('');
}
