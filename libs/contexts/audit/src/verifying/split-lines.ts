import { HistoryFault } from './fault';

/** An event takes at most 1 MiB to store, and a line holds it twice, escaped. */
const LONGEST_LINE = 16 * 2 ** 20;
const BOM = Buffer.from('\uFEFF');

/**
 * Lines as bytes, since decoding would hide a change from one invalid byte to another. What an editor
 * adds on saving is left out: a byte order mark, and carriage returns at the ends of lines.
 */
export async function* splitLines(chunks: AsyncIterable<Buffer>): AsyncIterable<[number, Buffer]> {
  let parts: Buffer[] = [];
  let length = 0;
  let number = 0;
  const finish = (): [number, Buffer] => {
    const line = Buffer.concat(parts);
    [parts, length] = [[], 0];
    const start = ++number === 1 && line.subarray(0, BOM.length).equals(BOM) ? BOM.length : 0;
    return [number, line.subarray(start, line.at(-1) === 0x0d ? -1 : undefined)];
  };

  for await (let chunk of chunks) {
    for (let end; (end = chunk.indexOf(0x0a)) >= 0; chunk = chunk.subarray(end + 1)) {
      parts.push(chunk.subarray(0, end));
      yield finish();
    }
    parts.push(chunk);
    if ((length += chunk.length) > LONGEST_LINE)
      throw new HistoryFault(`Line ${number + 1}: it is over 16 MB long, which no line of an export is.`);
  }
  if (length > 0) yield finish();
}
