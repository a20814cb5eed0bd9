import { hideTokens } from '@chalkpost/mail';
import { lineOf, linesOf, type Line } from './lines';
import { destinationOf, isRewritten, readingsOf, type Destination } from './rewritten-links';

export interface Link extends Destination {
  isPersonal: boolean;
  /** As a mail client writes a link's target after its label. */
  isBracketed: boolean;
}

/** It stops before the punctuation of the sentence around it. */
const URL = String.raw`(?:https?:\/\/|mailto:|tel:)[^\s<>[\]]{0,4000}[^\s<>[\].,;:!?)*"'”’]`;
export const ANY_LINK = new RegExp(String.raw`<(${URL})>|\( ?(${URL}) ?\)|\[(${URL})\]|(${URL})`, 'gi');

const TOKEN_AND_PAGE = /\/s\/[\w-]{1,72}(?:\/calendar\.ics|\/files\/[\da-f-]{36})?/;
const HIDDEN = '[personal link]';

/** Recognises the links that let their holder act as the student. */
export class PersonalLinks {
  private readonly site: Destination;

  constructor(origin?: string) {
    this.site = origin ? destinationOf(origin) : {};
  }

  /** `rest` is any text that was typed directly after a personal link, and is not part of it. */
  read(url: string, isBracketed: boolean): { link: Link; rest: string } {
    const destination = destinationOf(url);
    const { address, host } = destination;
    const { address: site, host: ourHost } = this.site;
    const isPersonal =
      (address === undefined && host !== undefined && host === ourHost) ||
      [address ?? '', ...readingsOf(url)].some(
        (reading) => (site !== undefined && reading.includes(`${site}/s/`)) || hasToken(reading),
      );
    const own = isPersonal && !isRewritten(url) ? TOKEN_AND_PAGE.exec(url) : null;
    const isDirect = own !== null && !/[?=%]/.test(url.slice(0, own.index));
    return {
      link: { ...destination, isPersonal, isBracketed },
      rest: isDirect ? url.slice(own.index + own[0].length) : '',
    };
  }

  /**
   * `labels` are the labels of personal links in Chalkpost's messages. They are the only way to recognise a
   * link that a filter has made opaque.
   */
  hideIn(text: string, labels: string[]): string {
    const hide = (whole: string, ...found: unknown[]): string => {
      const url = found.find(Boolean) as string;
      const at = found[4] as number;
      const { link, rest } = this.read(url, url !== whole);
      const before = text.slice(Math.max(0, at - 100), at).replace(/[\s>]/g, '');
      const isUnread = link.address === undefined && link.host === undefined;
      const isLabelled = (isUnread || link.isBracketed) && labels.some((label) => before.endsWith(label));
      return link.isPersonal || isLabelled ? `${HIDDEN}${rest}` : whole;
    };
    return hideTokens(text.replace(ANY_LINK, hide));
  }
}

/**
 * For a text that is shown in full. Removes only the token where it is visible, and otherwise the whole link
 * that holds it.
 */
export function hidePersonalLinks(text: string, origin: string): string {
  const personal = new PersonalLinks(origin);
  const lines = withWholeLinks(linesOf(hideTokens(text))).map(({ raw }) => raw);
  return lines.join('\n').replace(ANY_LINK, (whole, ...found: unknown[]) => {
    const url = found.find(Boolean) as string;
    const [at, all] = found.slice(4) as [number, string];
    // If the token was already hidden, the match ends just before the placeholder.
    const isHidden = all.startsWith('[token', at + whole.length) && !readingsOf(url).some(hasToken);
    const { link, rest } = personal.read(url, url !== whole);
    return link.isPersonal && !isHidden ? `${HIDDEN}${rest}` : whole;
  });
}

function hasToken(text: string): boolean {
  return hideTokens(text) !== text;
}

const MOST_PIECES = 30;
const WRAP_COLUMNS = { least: 60, most: 80 };

/** Joins the pieces of each link that a mail client has broken over lines. */
export function withWholeLinks(lines: Line[]): Line[] {
  const whole: Line[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as Line;
    const pieces = piecesAfter(line, lines, index + 1);
    whole.push(pieces.length > 0 ? lineOf(line.raw.trimEnd() + pieces.join('')) : line);
    index += pieces.length;
  }
  return whole;
}

function piecesAfter(line: Line, lines: Line[], next: number): string[] {
  const word = line.text.slice(line.text.lastIndexOf(' ') + 1);
  const start = word.slice(Math.max(0, word.lastIndexOf('<')));
  if (!/^<?https?:\/\/[^>]*$/.test(start)) return [];
  const pieces: string[] = [];
  let [found, isFull, isPastToken] = [0, fillsLine(line), holdsToken(start)];
  for (const following of lines.slice(next, next + MOST_PIECES)) {
    const [piece = ''] = following.text.split(' ', 1);
    if (piece === '' || /^<?https?:\/\//.test(piece)) break;
    pieces.push(following.text);
    if (start.startsWith('<') && piece.includes('>')) return pieces;
    const joined = start + pieces.join('');
    const endsToken = !isPastToken && holdsToken(joined);
    if (endsToken || (isFull && found === pieces.length - 1 && /%[\dA-F]{2}|&\w{2,12}=/.test(piece)))
      found = pieces.length;
    if (piece !== following.text) break;
    isPastToken ||= endsToken;
    isFull = fillsLine(following);
  }
  return pieces.slice(0, found);
}

function holdsToken(link: string): boolean {
  return hasToken(link) || (isRewritten(link) && readingsOf(link).some(hasToken));
}

function fillsLine({ raw }: Line): boolean {
  return raw.length >= WRAP_COLUMNS.least && raw.length <= WRAP_COLUMNS.most;
}
