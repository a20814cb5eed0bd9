import fc, { type Arbitrary } from 'fast-check';

/** What Postgres refuses, what breaks lines, and what is not UTF-8. One character is one byte. */
const AWKWARD = [
  '\0',
  '\r',
  '\n',
  '\r\n\r\n',
  '\t',
  ' ',
  '\x1b[',
  '\xff',
  '\xed\xa0\x80',
  '\xf0\x9f\x98\x80',
];

/** The same cases on each run, unless `FUZZ_SEED` picks others. `FUZZ_TIMES` multiplies their number. */
export function cases(count: number): { seed: number; numRuns: number } {
  const { FUZZ_SEED = 1, FUZZ_TIMES = 1 } = process.env;
  return { seed: Number(FUZZ_SEED), numRuns: count * Number(FUZZ_TIMES) };
}

export const anyBytes = fc.uint8Array({ maxLength: 600, size: 'max' }).map((bytes) => Buffer.from(bytes));

/** One of the files, with pieces lost, repeated or put in, and at times cut short. `words` mean something in its format. */
export function damaged(files: Buffer[], words: string[] = []): Arbitrary<Buffer> {
  // Without `noBias`, most damage would be at the two ends.
  const place = fc.noBias(fc.nat(9_999)).map((part) => part / 10_000);
  const word = fc.oneof(
    fc.constantFrom('', ...AWKWARD, ...words),
    fc.constantFrom('', ...words),
    fc.uint8Array({ maxLength: 4 }).map((bytes) => Buffer.from(bytes).toString('latin1')),
  );
  const edit = fc.record({
    place,
    word,
    times: fc.constantFrom(1, 1, 1, 1, 2, 300),
    /** Less than 0 repeats what came before. */
    lost: fc.oneof(fc.constant(0), fc.nat(4), fc.integer({ min: -80, max: 80 })),
  });
  const kept = fc.oneof({ arbitrary: fc.constant(1), weight: 3 }, place);

  return fc
    .tuple(fc.constantFrom(...files), fc.array(edit, { maxLength: 8 }), kept)
    .map(([file, edits, share]) => {
      const edited = edits.reduce((text, { place, word, times, lost }) => {
        const at = Math.floor(place * text.length);
        return text.slice(0, at) + word.repeat(times) + text.slice(Math.max(at + lost, 0));
      }, file.toString('latin1'));
      return Buffer.from(edited.slice(0, share * edited.length), 'latin1');
    });
}
