import { limits } from '@chalkpost/contract';
import iconv from 'iconv-lite';
import { decode as decodeQuotedPrintable } from 'libqp';
import { joinGroups, splitGroups } from '../group-lists';
import { firstNameFirst, tidy } from '../names';
import { Rows, type Row } from './rows';

interface Property {
  name: string;
  parameters: string;
  value: string;
}

const PROPERTY = /^(?:[\w-]+\.)?(BEGIN|END|FN|N|EMAIL|CATEGORIES|NOTE)(;[^:]*)?:(.*)$/is;

export function isVCard(text: string): boolean {
  return /^\s*BEGIN:VCARD/i.test(text);
}

/** A row of name, address, groups and notes for each card. Phones still write version 2.1, so that is read too. */
export function readVCards(text: string): Row[] {
  const rows = new Rows();
  let card: Property[] = [];
  let number = 0;
  const finish = (): void => {
    if (card.length > 0) rows.add(number, cellsOf(card));
    card = [];
  };
  for (const line of unfolded(text)) {
    const [, name, parameters = '', value = ''] = PROPERTY.exec(line) ?? [];
    if (!name) continue;
    if (/^(BEGIN|END)$/i.test(name)) finish();
    else card.push({ name: name.toUpperCase(), parameters, value: decoded(parameters, value) });
    if (/^BEGIN$/i.test(name)) number++;
  }
  finish();
  return rows.all;
}

function* unfolded(text: string): Generator<string> {
  let pieces: string[] = [];
  let quotedPrintable = false;
  for (const line of text.split(/\r\n|[\r\n]/)) {
    if (quotedPrintable && pieces.at(-1)?.endsWith('=')) pieces.push('\r\n', line);
    else if (/^[ \t]/.test(line)) pieces.push(line.slice(1));
    else {
      yield pieces.join('').trim();
      pieces = [line];
      quotedPrintable = /^[^:]*QUOTED-PRINTABLE/i.test(line);
    }
  }
  yield pieces.join('').trim();
}

function decoded(parameters: string, value: string): string {
  if (!/QUOTED-PRINTABLE/i.test(parameters)) return value;
  const charset = /CHARSET=([\w-]+)/i.exec(parameters)?.[1] ?? 'utf-8';
  return iconv.decode(decodeQuotedPrintable(value), iconv.encodingExists(charset) ? charset : 'utf-8');
}

function cellsOf(card: Property[]): string[] {
  const all = (name: string): Property[] => card.filter((found) => found.name === name && found.value);
  const first = (name: string): string => all(name)[0]?.value ?? '';
  const preferred = all('EMAIL').find(({ parameters }) => /PREF(?!=(?!1\b))/i.test(parameters));
  return [
    nameOf(tidy(unescaped(first('FN'))), first('N')),
    (preferred?.value ?? first('EMAIL')).replace(/\s/g, ''),
    groupsIn(
      all('CATEGORIES')
        .map(({ value }) => value)
        .join(),
    ),
    unescaped(first('NOTE')),
  ];
}

/** `FN` is the name as an address book shows it, which may be "Last, First" or an address. `N` says which part is which. */
function nameOf(shown: string, structured: string): string {
  const [last = '', given = '', middle = ''] = structured
    .split(/(?<!\\);/, 3)
    .map((part) => tidy(unescaped(part.replace(/(?<!\\),/g, ' '))));
  const fromParts = tidy(`${given} ${middle} ${last}`);
  const name = shown === '' || shown.includes('@') ? fromParts || shown : shown;
  if (!last || !given) return given ? name : firstNameFirst(name);
  const [beforeComma = '', afterComma = ''] = name.toLowerCase().split(',', 2);
  const isLastFirst =
    beforeComma.trim().endsWith(last.toLowerCase()) && afterComma.trim().startsWith(given.toLowerCase());
  if (!isLastFirst) return name;
  const turned = firstNameFirst(name);
  return turned === name ? fromParts : turned;
}

/** A list that is too long to be real is passed on unparsed, and its card is later skipped for its length. */
function groupsIn(categories: string): string {
  if (categories.length > limits.text) return categories;
  const names = categories.split(/(?<!\\),/);
  return joinGroups(names.flatMap((name) => (name.includes('\\') ? unescaped(name) : splitGroups(name))));
}

function unescaped(value: string): string {
  return value.replace(/\\([nN,;:\\])/g, (_, sign: string) => (/n/i.test(sign) ? '\n' : sign));
}
