import { Settings } from './settings';

it('reads every part of S3_URL', () => {
  const S3_URL = 'https://KEY:a%2Fb+c@s3.example:9000/homework/year%207/?region=eu-west-1&style=virtual';
  expect(new Settings({ S3_URL }).s3).toEqual({
    endpoint: 'https://s3.example:9000',
    region: 'eu-west-1',
    bucket: 'homework',
    prefix: 'year 7/',
    pathStyle: false,
    credentials: { accessKeyId: 'KEY', secretAccessKey: 'a/b+c' },
  });
});

it.each([
  's3://KEY:hunter2@homework',
  'https://s3.example/homework',
  'https://KEY:hunter2/x@s3.example/homework',
  'https://KEY:hunter2%@s3.example/homework',
  'https://KEY:hunter2@s3.example',
  'https://KEY:hunter2@s3.example/homework?regoin=eu-west-1',
])('refuses %s, and does not repeat the secret', (S3_URL) => {
  expect(() => new Settings({ S3_URL })).toThrow(/^S3_URL (?!.*hunter2)/);
});
