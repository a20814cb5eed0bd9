import MarkdownIt, { type Token } from 'markdown-it';
import { keepLines } from './markdown-blocks';
import { directBlocks } from './markdown-direction';
import { readEmbeds } from './markdown-embeds';
import { limitParsing } from './markdown-limits';
import { keepSigns } from './markdown-marks';

/** HTML in the source stays text. A picture from the web would tell its host who reads the text, so it stays a link. */
export const markdown = new MarkdownIt({ html: false, linkify: true, breaks: true }).disable('image');

// "notes.md" and "1.to" are not addresses.
markdown.linkify.set({ fuzzyLink: false, fuzzyEmail: false });
markdown.validateLink = (url) => /^(https?:\/\/|mailto:)/i.test(url);
markdown.linkify.add('www.', {
  validate(text, position, { re }) {
    // The end of an e-mail address or of a path.
    if (/[@/.\\-]/.test(text.charAt(position - 'www.'.length - 1))) return 0;
    const rest = re.get_relative_proto_validator();
    rest.lastIndex = position;
    return rest.exec(text)?.[0].length ?? 0;
  },
  normalize: (match) => void (match.url = `https://${match.url}`),
});

markdown.use(keepSigns).use(keepLines).use(readEmbeds).use(limitParsing);

markdown.core.ruler.push('fit-the-page', ({ tokens }) => {
  for (const token of tokens.flatMap((block) => [block, ...(block.children ?? [])])) {
    // The text is shown under a title, which is the top-level heading.
    if (token.type.startsWith('heading_')) token.tag = `h${Math.min(Number(token.tag[1]) + 1, 6)}`;
    if (token.type === 'link_open') token.attrs?.push(['target', '_blank'], ['rel', 'noreferrer']);
    // Exercises 3, 7 and 12 must keep their numbers. A list that repeats "1." is counted as usual.
    if (token.type === 'list_item_open' && Number(token.info) > 1) token.attrSet('value', token.info);
    // Pages allow no style attribute.
    const align = /text-align:(\w+)/.exec(String(token.attrGet('style')))?.[1];
    if (align) token.attrs = [['align', align]];
  }
});

markdown.use(directBlocks);

// A wide table scrolls inside this, also by keyboard.
markdown.renderer.rules.table_open = (tokens, index, _options, _env, renderer) =>
  `<div class="scrolls" tabindex="0"${renderer.renderAttrs(tokens[index] as Token)}><table>\n`;
markdown.renderer.rules.table_close = () => '</table></div>\n';
