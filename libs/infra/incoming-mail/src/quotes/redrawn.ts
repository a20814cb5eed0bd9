import { textOfHtml } from '../reading/html-text';

const [LINK, BOLD, ITALIC] = ['\uE000', '\uE001', '\uE002'];
const [RAISED, LOWERED, SCRIPT_END, PICTURE, PICTURE_END] = [
  '\uE003',
  '\uE004',
  '\uE005',
  '\uE006',
  '\uE007',
];
const LABELLED_LINK = /\uE000([^\uE000\n]{0,1000}?) <([^\s<>]{1,4000})>/g;
const LABELLED_PICTURE = /\uE006([^\uE006\uE007]*)\uE007/g;
/** Unlike the logo, which has a line of its own, these have a width. */
const PICTURE_IN_TEXT = /<img src="cid:[^"]*" alt="([^"]*)" width=[^<>]*>/g;

interface Drawing {
  link: string;
  picture: string;
  /** What stands for each of the other marks. Those not named leave nothing. */
  marks?: Record<string, string>;
}

const GMAIL: Drawing = { link: '$1 <$2>', picture: '[image: $1]', marks: { [BOLD]: '*', [ITALIC]: '*' } };
const THUNDERBIRD: Drawing = {
  link: '$1 <$2>',
  picture: '$1',
  marks: { [BOLD]: '*', [ITALIC]: '/', [RAISED]: '^', [LOWERED]: '_', [SCRIPT_END]: ' ' },
};
const OUTLOOK: Drawing = { link: '<$2> $1', picture: '[$1]' };
const ZOHO: Drawing = { link: '$2', picture: '' };

/** The other plain-text renderings that mail clients make of a message's HTML, besides that of `textOfHtml`. */
export function redrawingsOf(html: string): string[] {
  const { text } = textOfHtml(
    html
      .replace(/<a\b/g, `${LINK}$&`)
      .replace(/<\/?strong\b[^<>]*>/g, BOLD)
      .replace(/<\/?em\b[^<>]*>/g, ITALIC)
      .replaceAll('<sup>', RAISED)
      .replaceAll('<sub>', LOWERED)
      .replace(/<\/su[pb]>/g, SCRIPT_END)
      .replace(PICTURE_IN_TEXT, `${PICTURE}$1${PICTURE_END}`),
  );
  return [GMAIL, THUNDERBIRD, OUTLOOK, ZOHO].map(({ link, picture, marks = {} }) =>
    text
      .replace(LABELLED_LINK, link)
      .replace(LABELLED_PICTURE, picture)
      .replace(/[\uE000-\uE005]/g, (mark) => marks[mark] ?? ''),
  );
}
