import { SaxesParser } from 'saxes';
import { decode, guessEncoding } from './decoding';
import { damagedWorkbook } from './unzipping';

interface Visitor {
  open?: (name: string, attributes: Record<string, string | undefined>) => void;
  /** `path` ends with the element that holds the text. */
  text?: (text: string, path: string[]) => void;
  close?: (name: string) => void;
}

const DEEPEST = 64;
const MOST_ATTRIBUTES = 200;
/** XML names its encoding at its start. */
const DECLARATION_BYTES = 1_024;

/** Visits a part of a workbook without building its tree. Names come without their prefix. */
export function walk(xml: Buffer | undefined, { open, text, close }: Visitor): void {
  if (!xml) return;
  const parser = new SaxesParser();
  const path: string[] = [];
  let attributeCount = 0;
  const refuse = (): never => {
    throw damagedWorkbook();
  };
  parser.on('error', refuse);
  parser.on('attribute', () => ++attributeCount > MOST_ATTRIBUTES && refuse());
  parser.on('opentag', ({ name, attributes }) => {
    attributeCount = 0;
    const local = name.slice(name.indexOf(':') + 1);
    if (path.push(local) > DEEPEST) refuse();
    open?.(local, attributes);
  });
  parser.on('text', (found) => text?.(found, path));
  parser.on('cdata', (found) => text?.(found, path));
  parser.on('closetag', () => {
    const name = path.pop() ?? '';
    close?.(name);
  });
  parser.write(decode(xml, guessEncoding(xml, DECLARATION_BYTES))).close();
}
