/** An element of MathML. Only tokens, such as `mi` and `mn`, have `text`. */
export interface MathElement {
  tag: string;
  attributes: Record<string, string>;
  classes: string[];
  /** By the names that CSS uses. */
  style: Record<string, string>;
  children: MathElement[];
  text: string;
}

/** temml's elements, texts, and fragments that only group their children. */
export interface TemmlNode {
  type?: string;
  text?: string;
  attributes?: Record<string, unknown>;
  classes?: string[];
  style?: Record<string, unknown>;
  children?: TemmlNode[];
}

const TOKENS = new Set(['mi', 'mn', 'mo', 'mtext']);
const LAYOUTS = new Set([
  ...['math', 'mrow', 'mstyle', 'mpadded', 'mphantom', 'mspace', 'menclose', 'mfrac', 'msqrt', 'mroot'],
  ...['msub', 'msup', 'msubsup', 'munder', 'mover', 'munderover', 'mmultiscripts', 'mprescripts', 'none'],
  ...['mtable', 'mtr', 'mtd'],
]);

/** Throws for whatever is not plain MathML, such as a link or a control character. */
export function toElement(node: TemmlNode): MathElement {
  const { type: tag = 'mrow', attributes = {}, classes = [], style = {}, children = [] } = node;
  if (node.text !== undefined) return toElement({ type: 'mtext', children: [node] });
  const isToken = TOKENS.has(tag) && children.every(isText);
  const text = isToken ? children.map((child) => child.text ?? '').join('') : '';
  if (!(TOKENS.has(tag) || LAYOUTS.has(tag)) || 'href' in node || /[\p{Cc}\p{Cs}]/u.test(text))
    throw new Error(`A formula cannot hold this ${tag}`);
  return {
    // temml puts whole formulas into a token, to space them like one.
    tag: TOKENS.has(tag) && !isToken ? 'mrow' : tag,
    attributes: asTexts(attributes, (name) => name),
    classes,
    style: asTexts(style, (name) => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)),
    children: isToken ? [] : children.flatMap(withoutFragments).map(toElement),
    text,
  };
}

export function isToken({ tag }: MathElement): boolean {
  return TOKENS.has(tag);
}

/** An equation's automatic number is an empty span. It is left out, as each formula would count from 1 again. */
function isText({ text, classes }: TemmlNode): boolean {
  return text !== undefined || classes?.[0] === 'tml-eqn';
}

function withoutFragments(node: TemmlNode): TemmlNode[] {
  const isFragment = node.type === undefined && node.text === undefined && !('href' in node);
  return isFragment ? (node.children ?? []).flatMap(withoutFragments) : [node];
}

function asTexts(values: Record<string, unknown>, rename: (name: string) => string): Record<string, string> {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [rename(name), String(value)]));
}
