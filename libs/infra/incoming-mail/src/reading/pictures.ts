export interface Picture {
  /** Its `alt` text. */
  label?: string;
  /** The largest size in bytes at which a picture with this position and dimensions may be a logo. */
  largestLogo: number;
}

export const LARGEST_LOGO = 150_000;
/** The limit for a picture about which the markup says nothing more. */
export const LARGEST_ICON = 10_000;
/**
 * The limit for a picture without dimensions in a signature or a link, where only its size distinguishes it
 * from a photo.
 */
const LARGEST_UNSIZED = 50_000;

const LANDMARK = /<(\/?)(a|img|div|span|p|table|pre)\b([^<>]{0,2000})>/gi;
const MOST_MARKUP = 500_000;
const TALLEST_LOGO = 120;
/** Students also paste into their signature, and some programs link a photo to its larger copy. */
const TALLEST_IN_SIGNATURE = 300;
const WIDEST_LOGO = 400;
const PIXELS: Record<string, number> = { in: 96, cm: 37.8, pt: 4 / 3 };

/** The embedded pictures, by Content-ID. A logo is in a signature or a link, or is drawn small. */
export function picturesIn(html: string): Map<string, Picture> {
  const pictures = new Map<string, Picture>();
  let inLink = false;
  let signature: { tag: string; open: number } | undefined;
  for (const [, closes, name = '', attributes = ''] of html.slice(0, MOST_MARKUP).matchAll(LANDMARK)) {
    const tag = name.toLowerCase();
    if (tag === 'img') {
      const id = /cid:([^\s"']+)/i.exec(attributes)?.[1];
      const label = /\balt="([^"]*)"/i.exec(attributes)?.[1]?.replace(/\s+/g, ' ');
      if (id) pictures.set(id, { label, largestLogo: largestLogo(attributes, inLink || !!signature) });
    } else if (tag === 'a') inLink = /\bhref=/i.test(attributes);
    else if (tag === signature?.tag) {
      signature.open += closes ? -1 : 1;
      if (signature.open === 0) signature = undefined;
    } else if (isSignature(attributes)) signature ??= { tag, open: 1 };
  }
  return pictures;
}

/** Whether the text is more than what stands for the pictures, which is their `alt` text in square brackets. */
export function hasWords(text: string, pictures: Picture[]): boolean {
  const labels = new Set(pictures.map(({ label }) => lettersOf(label)).filter(Boolean));
  const rest = text.replace(/\[(?:image: )?([^[\]]{1,2000})\]/g, (whole, label: string) =>
    labels.has(lettersOf(label)) ? '' : whole,
  );
  return rest.trim() !== '';
}

/** What a label keeps, however a mail client escapes and wraps it. */
export function lettersOf(words = ''): string {
  return words.replace(/&#?\w{1,8};|[^\p{L}\p{N}]/gu, '');
}

/** Apple Mail and Outlook for phones also put typed text in elements with signature-like names. */
function isSignature(attributes: string): boolean {
  return (
    /\b(class|id)="?[\w -]{0,60}signature/i.test(attributes) &&
    !/lineBreakAtBeginning|AppleMailSignature|ms-outlook-mobile-signature/.test(attributes)
  );
}

function largestLogo(attributes: string, isPlacedAsOne: boolean): number {
  const height = lengthIn(attributes, 'height');
  if (height) return height <= (isPlacedAsOne ? TALLEST_IN_SIGNATURE : TALLEST_LOGO) ? LARGEST_LOGO : 0;
  const width = lengthIn(attributes, 'width');
  if (isPlacedAsOne) return width > 0 && width <= WIDEST_LOGO ? LARGEST_LOGO : LARGEST_UNSIZED;
  return width > WIDEST_LOGO ? 0 : LARGEST_ICON;
}

/** In pixels, from an attribute or a style, and 0 if there is none. */
function lengthIn(attributes: string, name: string): number {
  const [, number = 0, unit = ''] =
    new RegExp(`(?<![\\w-])${name}(?:="?|: ?)(\\d{1,5}(?:\\.\\d+)?)(in|cm|pt|%)?`, 'i').exec(attributes) ??
    [];
  return unit === '%' ? 0 : Number(number) * (PIXELS[unit] ?? 1);
}
