import { Secret } from './secret';

const secret = new Secret('the secret of the tests of tokens');
const claim = Buffer.from('a claim of 20 bytes.');
const token = secret.tokenFor('calendar-feeds', claim);

it('makes a token of the claim and 16 bytes of its signature, and reads it back', () => {
  const signature = secret.sign('calendar-feeds', claim).subarray(0, 16);
  expect(token).toBe(Buffer.concat([claim, signature]).toString('base64url'));
  expect(secret.claimIn('calendar-feeds', token, claim.length)).toEqual(claim);
});

it.each([
  ['nothing', ''],
  ['another claim', `A${token.slice(1)}`],
  ['a token that is cut short', token.slice(0, -1)],
  ['another spelling of the same bytes', `${token}=`],
  ['a letter outside ASCII', `${token.slice(0, -1)}é`],
  ['a shorter claim', secret.tokenFor('calendar-feeds', claim.subarray(1))],
  ['a longer claim', secret.tokenFor('calendar-feeds', Buffer.concat([claim, claim]))],
  ['a token for another purpose', secret.tokenFor('auditor-links', claim)],
])('finds no claim in %s', (_, given) => {
  expect(secret.claimIn('calendar-feeds', given, claim.length)).toBeUndefined();
});
