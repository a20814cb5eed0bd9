import { unescape } from 'node:querystring';
import type { Attachment } from 'postal-mime';

const PASTED = /(<img\b[^<>]{0,2000}?\ssrc ?= ?)(?:"data:([^"]*)"|'data:([^']*)'|data:([^\s<>]*))/gi;
const MOST_PICTURES = 1_000;

/** Makes files of the pictures that are written out in the markup, as if they had come as parts of the message. */
export class PastedPictures {
  readonly files: Attachment[] = [];
  isWhole = true;

  takeFrom(html: string): string {
    return html.replace(PASTED, (whole, start: string, ...found: (string | undefined)[]) => {
      this.isWhole &&= this.files.length < MOST_PICTURES;
      if (!this.isWhole) return whole;
      const contentId = `pasted-${this.files.length}@chalkpost.invalid`;
      const file = fileAt(found[0] ?? found[1] ?? found[2] ?? '');
      this.files.push({ ...file, filename: null, disposition: 'inline', contentId });
      return `${start}"cid:${contentId}"`;
    });
  }
}

function fileAt(address: string): Pick<Attachment, 'mimeType' | 'content'> {
  const comma = address.indexOf(',');
  const [type = '', ...parameters] = address.slice(0, Math.max(comma, 0)).toLowerCase().split(';', 10);
  // Exchange writes "+" as "&#43;".
  const data = address
    .slice(comma + 1)
    .replace(/&#(\d{1,3});/g, (_, code: string) => String.fromCharCode(Number(code)));
  const content = Buffer.from(unescape(data), parameters.includes('base64') ? 'base64' : 'utf8');
  return { mimeType: /^image\/[\w.+-]{1,40}$/.test(type) ? type : 'application/octet-stream', content };
}
