import { Secret } from '@chalkpost/config';
import { ReplyAddresses } from './reply-addresses';

const secret = new Secret('a secret that only these tests use');
const addresses = new ReplyAddresses(secret, 'homework@school.example');
const instanceId = '6f1c2b0e-8d47-4a39-9c55-0b7e3d2a1f64';
const personId = 'c3a9e7d1-52b8-4f06-a1de-94c8b7605e23';
const token = 'afxrykyorvduuom4kufx4pjkd5sae2sp6bm24s5csi';
const address = `homework+${token}@school.example`;

it('keeps the layout of tokens that have been mailed, in either case', () => {
  expect(addresses.addressFor({ instanceId, personId, generation: 258 })).toBe(address);
  for (const given of [address, address.toUpperCase()]) {
    expect(addresses.read(given).instanceId).toBe(instanceId);
    expect(addresses.read(given).generationFor(personId, 258)).toBe(258);
  }
});

it('tells an older generation from the present one, and one person from another', () => {
  expect(addresses.read(address).generationFor(personId, 514)).toBe(258);
  expect(addresses.read(address).generationFor(personId, 2)).toBeUndefined();
  expect(addresses.read(address).generationFor(instanceId, 258)).toBeUndefined();
});

it('refuses a token with any one character changed, cut short, or signed by another installation', () => {
  for (let index = 0; index < token.length; index++) {
    const changed = token.slice(0, index) + (token[index] === 'a' ? 'b' : 'a') + token.slice(index + 1);
    expect(
      addresses.read(`homework+${changed}@school.example`)?.generationFor(personId, 258),
    ).toBeUndefined();
  }
  expect(addresses.read(`homework+${token.slice(1)}@school.example`)).toBeUndefined();
  const others = new ReplyAddresses(new Secret('another secret'), 'homework@school.example');
  expect(others.read(address).generationFor(personId, 258)).toBeUndefined();
});

it('fits the longest reply address that the settings take into 64 characters', () => {
  const longest = new ReplyAddresses(secret, `${'a'.repeat(21)}@school.example`);
  expect(longest.addressFor({ instanceId, personId, generation: 0 }).indexOf('@')).toBe(64);
});
