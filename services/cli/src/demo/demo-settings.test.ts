import { demoSettings } from './demo-settings';

it('takes the four harmless settings', () => {
  const given = { PORT: '4100', HOST: '::1', LOG_LEVEL: 'debug', REMOTES_FILE: '/srv/remotes.json' };
  expect(demoSettings(given, '/demo')).toMatchObject({
    port: 4100,
    host: '::1',
    logLevel: 'debug',
    remotesFile: '/srv/remotes.json',
    dataDir: '/demo',
  });
});

it('ignores every other, even one that would stop a real start', () => {
  const operators = {
    PUBLIC_URL: 'https://homework.school.example',
    DATA_DIR: '/srv/chalkpost',
    APP_SECRET: 'too short',
    DATABASE_URL: 'postgres://db.school.example/chalkpost',
    EVENTSTORE_URL: 'esdb://log.school.example',
    KAFKA_BROKERS: 'kafka.school.example:9092',
    S3_URL: 'https://key:secret@s3.school.example/bucket',
    SMTP_URL: 'smtps://mail.school.example',
    IMAP_URL: 'imaps://mail.school.example',
    MAIL_FROM: 'head@school.example',
    MAIL_PER_MINUTE: '1',
    LOG_LEVEL: '',
  };
  expect(demoSettings(operators, '/demo')).toEqual(demoSettings({}, '/demo'));
});
