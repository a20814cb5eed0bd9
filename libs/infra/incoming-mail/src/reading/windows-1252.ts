const FROM_0X80 = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ';

/** Node 20 decodes Outlook's usual charset as Latin-1, which turns €, œ and curly quotes into controls. */
export function fixWindows1252(text: string): string {
  return text.replace(/[\u0080-\u009F]/g, (control) => FROM_0X80.charAt(control.charCodeAt(0) - 0x80));
}
