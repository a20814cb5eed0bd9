import { Parser } from 'htmlparser2';
import { SaxesParser } from 'saxes';
import { CannotImport } from '../found-questions';

export interface Element {
  /** Without its prefix. */
  name: string;
  attributes: Record<string, string | undefined>;
  children: (Element | string)[];
}

/** Whatever reads a tree recurses. */
const DEEPEST = 40;
const MOST_ELEMENTS = { xml: 200_000, html: 2_000 };

/** Throws for XML that is not well formed, since a file that was cut off would otherwise lose questions unseen. */
export function parseXml(xml: string): Element {
  const tree = new TreeBuilder(MOST_ELEMENTS.xml);
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => tree.open(name, attributes));
  parser.on('text', (text) => tree.text(text));
  parser.on('cdata', (text) => tree.text(text));
  parser.on('closetag', () => tree.close());
  parser.write(xml.trimStart()).close();
  return tree.root;
}

export function parseHtml(html: string): Element {
  const tree = new TreeBuilder(MOST_ELEMENTS.html);
  new Parser({
    onopentag: (name, attributes) => tree.open(name, attributes),
    ontext: (text) => tree.text(text),
    onclosetag: () => tree.close(),
  }).end(html);
  return tree.root;
}

export function childElements(parent: Element | undefined, name?: string): Element[] {
  return (parent?.children ?? []).filter(
    (child): child is Element => typeof child !== 'string' && (name === undefined || child.name === name),
  );
}

/** The outermost elements of that name, apart from those inside an element named `outside`. */
export function findAll(parent: Element | undefined, name: string, outside?: string): Element[] {
  const found: Element[] = [];
  const visit = (element: Element): void => {
    if (element.name === name) found.push(element);
    else if (element.name !== outside) childElements(element).forEach(visit);
  };
  childElements(parent).forEach(visit);
  return found;
}

export function textOf(node: Element | string | undefined): string {
  return typeof node === 'string' ? node : (node?.children.map(textOf).join('') ?? '');
}

class TreeBuilder {
  readonly root: Element = { name: '', attributes: {}, children: [] };
  private readonly path: Element[] = [];

  constructor(private elementsLeft: number) {}

  open(name: string, attributes: Element['attributes']): void {
    if (--this.elementsLeft < 0) throw new CannotImport('It has too much formatting.');
    const element = { name: name.slice(name.indexOf(':') + 1), attributes, children: [] };
    this.children().push(element);
    if (this.path.push(element) > DEEPEST) throw new CannotImport('Its formatting is nested too deeply.');
  }

  /** A parser hands over an entity as a text of its own. */
  text(text: string): void {
    const children = this.children();
    const last = children.at(-1);
    if (typeof last === 'string') children[children.length - 1] = last + text;
    else children.push(text);
  }

  close(): void {
    this.path.pop();
  }

  private children(): Element['children'] {
    return (this.path.at(-1) ?? this.root).children;
  }
}
