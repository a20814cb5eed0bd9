import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import fc from 'fast-check';
import MailComposer from 'nodemailer/lib/mail-composer';
import { openWhole, withGaps } from './gaps';

const photo = (id, size) => ({ id, content: Buffer.alloc(size, `${'same start '.repeat(20)}${id}`) });

async function restored({ rest, gaps }, files, range) {
  const stored = [{ id: 'mail', content: rest }, ...files];
  const open = async (key) => {
    const file = stored.find(({ id }) => id === key.id);
    return file && Readable.from([file.content]);
  };
  const whole = await openWhole({ open }, { teacher: 'ada', id: 'mail', gaps }, range);
  return whole && buffer(whole);
}

describe('a message with three photos, of which two are stored', () => {
  const [first, other, last] = [photo('first', 90_000), photo('other', 2_000), photo('last', 90_001)];
  let source;
  beforeAll(async () => {
    const attachments = [first, other, last].map(({ id, content }) => ({ filename: `${id}.jpg`, content }));
    const mail = { text: 'Here', html: '<p>Here</p>', attachments, newline: 'windows' };
    source = await new MailComposer(mail).compile().build();
  });

  it('is stored without those two, and comes back byte for byte', async () => {
    const cut = withGaps(source, [last, first]);
    expect(cut.gaps.map(({ fileId }) => fileId)).toEqual(['first', 'last']);
    expect(cut.rest.length).toBeLessThan(5_000);
    expect((await restored(cut, [first, last])).equals(source)).toBe(true);
    expect(await restored(cut, [first], { start: 0, end: 9 })).toBeUndefined();
    expect(await restored(cut, [first, last], { start: 3_000, end: 3_099 })).toEqual(
      source.subarray(3_000, 3_100),
    );
  });
});

it('gives back the same bytes however a file was written, and stores no tidy one twice', async () => {
  const part = fc.record({
    size: fc.integer({ min: 800, max: 1_500 }),
    width: fc.constantFrom(4, 60, 64, 72, 75, 76, 998),
    newline: fc.constantFrom('\r\n', '\r\n', '\r\n', '\n', ' \r\n'),
    after: fc.constantFrom('', '\r\n', '\r\n\r\n'),
    slip: fc.option(fc.tuple(fc.nat(1_000), fc.constantFrom('\r\n', '!', '\r\n--', '\r\n\r\n'))),
  });
  const property = fc.asyncProperty(fc.array(part, { maxLength: 4 }), async (parts) => {
    const files = parts.map(({ size }, index) => photo(`file ${index}`, size));
    const bodies = parts.map(({ width, newline, after, slip }, index) => {
      const lines = files[index].content.toString('base64').match(new RegExp(`.{1,${width}}`, 'g'));
      const body = lines.join(newline) + after;
      return slip ? body.slice(0, slip[0]) + slip[1] + body.slice(slip[0]) : body;
    });
    const source = Buffer.from(
      `Subject: Hi\r\n\r\n${bodies.map((body) => `--b\r\nContent-Type: image/png\r\n\r\n${body}\r\n`).join('')}--b--`,
    );
    const cut = withGaps(source, files);
    expect(String(await restored(cut, files))).toBe(String(source));
    const tidy = parts.filter(({ width, newline, slip }) => width > 4 && newline === '\r\n' && !slip);
    expect(cut.gaps.length).toBeGreaterThanOrEqual(tidy.length);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
