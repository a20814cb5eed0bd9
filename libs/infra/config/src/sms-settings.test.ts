import { Settings } from './settings';

it('moves a user and password from the URL to a header', () => {
  expect(new Settings({ SMS_URL: 'https://ada:a%2Fb@sms.school.example/send?from=school' }).sms).toEqual({
    url: 'https://sms.school.example/send?from=school',
    authorization: `Basic ${btoa('ada:a/b')}`,
  });
});

it.each([
  [{ SMS_URL: 'sms.school.example' }, 'SMS_URL must be a URL'],
  [{ SMS_URL: 'https://ada:100%@sms.school.example' }, 'written as %25'],
  [{ SMS_TOKEN: 'token' }, 'SMS_URL is not'],
  [{ SMS_URL: 'https://ada:b@sms.school.example', SMS_TOKEN: 'token' }, 'not both'],
])('refuses %j', (variables, reason) => {
  expect(() => new Settings(variables)).toThrow(reason);
});
