import { vapidSubject } from './vapid-subject';

it.each([
  ['https://homework.school.example', 'help@school.example', 'https://homework.school.example'],
  ['http://localhost:3000', 'help@school.example', 'mailto:help@school.example'],
  ['https://localhost:8443', 'help@school.example', 'mailto:help@school.example'],
  ['https://homework.local', 'help@school.example', 'mailto:help@school.example'],
  ['https://10.0.0.7', 'help@school.example', 'mailto:help@school.example'],
  ['http://localhost:3000', undefined, 'mailto:nobody@example.com'],
  ['https://homework.local', 'help@School.LOCAL', 'mailto:nobody@example.com'],
  ['http://localhost:3000', 'root@localhost', 'mailto:nobody@example.com'],
  ['http://localhost:3000', 'help@school.invalid', 'mailto:nobody@example.com'],
])('at %s with support at %s, the subject is %s', (publicUrl, supportEmail, subject) => {
  expect(vapidSubject({ publicUrl, supportEmail })).toBe(subject);
});
