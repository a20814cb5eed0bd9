import fc from 'fast-check';
import { storable } from './text';

it('replaces NUL and lone surrogates, at any depth', () => {
  expect(storable({ a: ['x\0y', { b: '\ud83d 😀 \ude00' }], n: 1, z: null })).toEqual({
    a: ['x\uFFFDy', { b: '\uFFFD 😀 \uFFFD' }],
    n: 1,
    z: null,
  });
});

it('gives text that survives UTF-8, and changes no other character', () => {
  const codeUnits = fc.array(fc.oneof(fc.nat(0xffff), fc.constantFrom(0, 0xd83d, 0xde00)));
  const property = fc.property(codeUnits, (units) => {
    const text = String.fromCharCode(...units);
    const stored = storable(text);
    expect(stored).toBe(Buffer.from(text).toString().replaceAll('\0', '\uFFFD'));
  });
  fc.assert(property, { seed: 1 });
});
