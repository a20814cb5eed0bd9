import { Secret } from '@chalkpost/config';
import { StudentLinks } from '@chalkpost/homework';
import fc from 'fast-check';
import { SealingKey } from '../export/sealing';
import { fileOf, key, linesOf, samples } from '../history/sample.test-kit';
import { HistoryFault } from './fault';
import { verifyContinues } from './verify-continues';
import { verifyExport } from './verify-export';

const lines = await linesOf(samples);
const whole = Buffer.from(lines.join(''));
const stranger = new SealingKey(new Secret('another installation'));
const seeded = { seed: 8, numRuns: 60 };

const verify = (content) => verifyExport(fileOf(content), { key: key.publicKey });
const anyLine = fc.nat(lines.length - 1);
const mia = samples.findIndex(({ event }) => event.type === 'PersonAdded');
const edited = (index, change) =>
  samples.with(index, { ...samples[index], event: { ...samples[index].event, ...change } });

async function faultIn(content) {
  const fault = await verify(content).catch((error) => error);
  expect(fault).toBeInstanceOf(HistoryFault);
  return fault.message;
}

describe('an export', () => {
  it('verifies as it was made', async () => {
    expect(await verify(lines)).toMatchObject({ events: samples.length, publicKey: key.publicKey });
  });

  it.each([
    ['a byte order mark', `\uFEFF${whole}`],
    ['Windows line ends', `${whole}`.replaceAll('\n', '\r\n')],
    ['no last line end', `${whole}`.trimEnd()],
    ['empty lines at its end', `${whole}\n\n`],
  ])('verifies when saved with %s', async (_, content) => {
    expect(await verify(content)).toEqual(await verify(lines));
  });

  it('holds neither a draft nor a browser’s keys', () => {
    const shown = lines.map((line) => JSON.parse(line)).filter(({ withheld }) => withheld);
    expect(new Set(shown.map(({ type }) => type))).toEqual(new Set(['DraftSaved', 'PushSubscribed']));
    for (const { text, personal } of shown) expect([text, personal]).toEqual([undefined, undefined]);
  });

  it('is refused at the very line in which any byte was changed', () =>
    fc.assert(
      fc.asyncProperty(fc.nat(whole.length - 1), fc.integer({ min: 1, max: 255 }), async (at, mask) => {
        const changed = Buffer.from(whole);
        changed[at] ^= mask;
        const number = whole.subarray(0, at).toString().split('\n').length;
        expect(await faultIn(changed)).toMatch(`Line ${number}:`);
      }),
      { ...seeded, numRuns: 200 },
    ));

  it('is refused for a change to any byte of its seal', async () => {
    const short = await linesOf(samples.slice(0, 1));
    for (let at = 0; at < short[1].length - 1; at++) {
      const seal = Buffer.from(short[1]);
      seal[at] ^= 1;
      expect(await faultIn(Buffer.concat([Buffer.from(short[0]), seal]))).toMatch('Line 2:');
    }
  });

  it('is refused where a line was removed, added or moved', () =>
    fc.assert(
      fc.asyncProperty(anyLine, anyLine, async (from, to) => {
        fc.pre(from !== to && Math.max(from, to) < lines.length - 1);
        const without = lines.toSpliced(from, 1);
        expect(await faultIn(without)).toMatch(`Line ${from + 1}:`);
        expect(await faultIn(lines.toSpliced(to, 0, lines[from]))).toMatch(`Line ${to + 1}:`);
        expect(await faultIn(without.toSpliced(to, 0, lines[from]))).toMatch(
          `Line ${Math.min(from, to) + 1}:`,
        );
      }),
      { ...seeded, numRuns: 30 },
    ));

  it('is refused when it is cut off anywhere', () =>
    fc.assert(
      fc.asyncProperty(
        fc.nat(whole.length - 2),
        async (length) => void (await faultIn(whole.subarray(0, length))),
      ),
      seeded,
    ));

  it.each([
    ['no seal', lines.slice(0, -1), `ends at line ${samples.length} with no seal`],
    ['a line after the seal', [...lines, lines[0]], 'it stands after the seal'],
    ['an empty line within', lines.toSpliced(3, 0, '\n'), 'Line 4: it is cut off, damaged or no event'],
    ['nothing in it', '', 'The file is empty'],
    ['other content', 'name,email\n', 'this file is no exported history'],
    ['an endless line', Buffer.alloc(17 * 2 ** 20, 'x'), 'over 16 MB long'],
    ['a newer format', lines.with(-1, lines.at(-1).replace('"format":1', '"format":2')), 'a newer Chalkpost'],
  ])('names the cause when it has %s', async (_, content, cause) => {
    expect(await faultIn(content)).toMatch(cause);
  });

  it('is refused by the pinned key alone when a forger has sealed it anew', async () => {
    const forged = await linesOf(edited(mia, { personal: { fullName: 'Forged' } }), { by: stranger });
    expect(await verifyExport(fileOf(forged))).toMatchObject({ publicKey: stranger.publicKey });
    expect(await faultIn(forged)).toMatch('another key');
  });

  it('is refused, even when rightly sealed, if a line belies its stored bytes or a stream has a gap', async () => {
    expect(await faultIn(await linesOf(edited(mia, { actor: 'system' })))).toMatch(
      'its actor is not the one',
    );
    expect(await faultIn(await linesOf(edited(mia, { data: {} })))).toMatch('its data is not the one');
    expect(await faultIn(await linesOf(samples.toSpliced(mia, 1)))).toMatch(
      /roster-\S+ has revision 1 where 0/,
    );
  });
});

describe('an export beside an older one', () => {
  const continues = async (newer, older) =>
    verifyContinues(fileOf(newer), await verify(newer), fileOf(older));
  const older = (events = samples.slice(0, -5), about = {}) =>
    linesOf(events, { occurredAt: '2027-12-01T00:00:00.000Z', ...about });

  it('continues it, also across an erasure', async () => {
    expect(await continues(lines, await older())).toMatchObject({
      older: { events: samples.length - 5 },
      erased: 0,
    });
    const request = samples.findIndex(({ event }) => event.type === 'ErasureRequested');
    const { personId } = samples[request].event.data;
    const added = samples.findIndex(({ event }) => event.data.personId === personId);
    const before = await older(edited(added, { personal: { fullName: 'Zoe' } }).slice(0, added + 1));
    const after = await linesOf(edited(added, { personal: null }));
    expect(await continues(after, before)).toMatchObject({ erased: 1 });
  });

  it('continues one that shows a token which is now hidden', async () => {
    const { teacher: id } = samples[0].event;
    const claim = { purpose: 'hand-in', instanceId: id, personId: id, generation: 0 } as const;
    const notes = new StudentLinks(new Secret('any secret'), '').urlFor(claim);
    // What `toJSON` gives is written after the tokens have been hidden.
    const shown = await older(edited(mia, { personal: { toJSON: () => ({ notes }) } }));
    const hidden = await linesOf(edited(mia, { personal: { notes } }));
    expect([shown, hidden].map((file) => file[mia].includes(notes))).toEqual([true, false]);
    expect(await continues(hidden, shown)).toMatchObject({ erased: 0 });
  });

  it('lets no change pass as an erasure that is not on record, or as a newer shape', async () => {
    await expect(continues(await linesOf(edited(mia, { personal: null })), await older())).rejects.toThrow(
      `Line ${mia + 1}: its text is gone, and the file records no erasure of that person`,
    );
    const reshaped = await linesOf(edited(mia, { version: 99, personal: { fullName: 'Other' } }));
    await expect(continues(reshaped, await older())).rejects.toThrow('compare PersonAdded of version 99');
  });

  it('shows what the installation itself has rewritten and sealed anew', async () => {
    const upload = samples.findIndex(({ event }) => event.type === 'FileUploaded');
    await expect(
      continues(await linesOf(samples.toSpliced(upload, 1)), await older(samples)),
    ).rejects.toThrow(`Line ${upload + 1}: earlier history was rewritten`);
    await expect(
      continues(await linesOf(edited(mia, { personal: { fullName: 'Other' } })), await older()),
    ).rejects.toThrow('Its text reads otherwise');
    await expect(continues(await linesOf(samples.slice(0, -6)), await older())).rejects.toThrow(
      'was removed',
    );
    await expect(continues(lines, await older(edited(mia, { personal: null })))).rejects.toThrow(
      'erased is back',
    );
  });

  it('refuses an older file that is damaged, another’s, or not older', async () => {
    await expect(continues(lines, (await older()).slice(0, -1))).rejects.toThrow(
      'In the older file: The file ends',
    );
    await expect(continues(lines, await older(undefined, { by: stranger }))).rejects.toThrow('another key');
    await expect(continues(lines, await older([], { teacher: 'another' }))).rejects.toThrow(
      'another teacher’s',
    );
    await expect(continues(await older(), lines)).rejects.toThrow('is the newer one');
  });
});
