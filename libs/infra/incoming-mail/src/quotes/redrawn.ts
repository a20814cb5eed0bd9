import { textOfHtml } from '../reading/html-text';

const [LINK, BOLD, ITALIC] = ['\uE000', '\uE001', '\uE002'];
const LABELLED_LINK = /\uE000([^\uE000\n]{0,1000}?) <([^\s<>]{1,4000})>/g;

/** The other plain-text renderings that mail clients make of a message's HTML, besides that of `textOfHtml`. */
export function redrawingsOf(html: string): string[] {
  const { text } = textOfHtml(
    html
      .replace(/<a\b/g, `${LINK}$&`)
      .replace(/<\/?strong\b[^<>]*>/g, BOLD)
      .replace(/<\/?em\b[^<>]*>/g, ITALIC),
  );
  const drawn = (link: string, bold = '', italic = ''): string =>
    text.replace(LABELLED_LINK, link).replaceAll(LINK, '').replaceAll(BOLD, bold).replaceAll(ITALIC, italic);
  const gmail = drawn('$1 <$2>', '*', '*');
  const thunderbird = drawn('$1 <$2>', '*', '/');
  const outlook = drawn('<$2> $1');
  const zoho = drawn('$2');
  return [gmail, thunderbird, outlook, zoho];
}
