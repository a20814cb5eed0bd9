import { Settings } from './settings';

const all = {
  OIDC_ISSUER: 'https://login.school.example/staff/',
  OIDC_CLIENT_ID: 'chalkpost',
  OIDC_CLIENT_SECRET: 'hunter2',
};

it('takes all three settings or none', () => {
  expect(new Settings({}).oidc).toBeUndefined();
  expect(new Settings(all).oidc).toMatchObject({ issuer: 'https://login.school.example/staff', name: 'SSO' });
  for (const name of Object.keys(all))
    expect(() => new Settings({ ...all, [name]: '' })).toThrow('must all be set');
});

it.each(['login.school.example', 'http://login.school.example', 'https://login.school.example?tenant=1'])(
  'refuses the issuer %s',
  (OIDC_ISSUER) =>
    expect(() => new Settings({ ...all, OIDC_ISSUER })).toThrow(/^OIDC_ISSUER must be an https/),
);
