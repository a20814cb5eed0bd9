/** Hosts that stand between a reader and a link: mail filters, and the click counters of sending services. */
const GO_BETWEEN =
  /^https?:\/\/[^/?]{0,100}(safelink|protect|urldefense|mimecast|cudasvc|secure-web|urlsand|linkscan|trendmicro|clicktime|awstrack|pstmrk|sendgrid|mandrillapp)/i;
const MOST_FILTERS = 4;

export interface Destination {
  /** Without the scheme. It is unknown where a filter keeps the address to itself. */
  address?: string;
  /** Such a filter may still name the host. */
  host?: string;
}

/** Where a link leads, through each filter that has wrapped it. */
export function destinationOf(link: string): Destination {
  let url = link;
  for (let count = 0; count < MOST_FILTERS; count++) {
    const inner = isRewritten(url) ? unwrapped(url) : undefined;
    if (!inner) break;
    url = inner;
  }
  if (isRewritten(url)) return { host: /[?&](?:domain|d)=([\w-]+\.[\w.-]+)/.exec(url)?.[1]?.toLowerCase() };
  const address = decoded(url).replace(/^(https?:\/\/|mailto:)|\/$/gi, '');
  return { address, host: address.split(/[/:?]/, 1)[0]?.toLowerCase() };
}

export function isRewritten(link: string): boolean {
  return GO_BETWEEN.test(link);
}

/** Every decoding of a link, whichever filter has wrapped it. */
export function readingsOf(link: string): string[] {
  const plain = decoded(decoded(decoded(link)));
  const packed = plain.match(/aHR0c[\w+/-]+/g) ?? [];
  return [plain, ...packed.map((part) => decoded(Buffer.from(part, 'base64').toString()))];
}

function unwrapped(url: string): string | undefined {
  const proofpoint = /[?&]u=(https?-3A[^&]+)/.exec(url)?.[1];
  if (proofpoint) return decoded(proofpoint.replaceAll('-', '%').replaceAll('_', '/'));
  const between = /^[^_]+_{2,3}(https?:.+)__[;.]/.exec(url)?.[1];
  if (between) return url.includes('/___') ? between.slice(0, -1) : between;
  const escaped = /[=/](https?(?:%3A|:)%2F%2F[^&/]+)/i.exec(url)?.[1];
  if (escaped) return decoded(escaped);
  const packed = /[=/](aHR0c[\w+/-]+)/.exec(url)?.[1];
  return packed && Buffer.from(packed, 'base64').toString();
}

/** Byte by byte, since `decodeURIComponent` throws on a link that has been cut short. */
function decoded(text: string): string {
  return text.replace(/(?:%[\da-f]{2})+/gi, (run) => Buffer.from(run.replaceAll('%', ''), 'hex').toString());
}
