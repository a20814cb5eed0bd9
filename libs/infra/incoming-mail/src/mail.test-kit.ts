import { createHash } from 'node:crypto';

export const letter = `Hi Mia Lee,

Ada Byron has sent you homework.

Fractions and capitals
Due Friday, 5 March 2027 at 18:00 (Europe/Berlin)

1. What is one half plus one quarter? Show each step of your working, and reduce it as far as you can.
2. The capital of France is ____.

Open and hand in:
https://homework.school.example/s/AQBvHCsOjUdK

If you have a question, reply to this mail to reach Ada Byron.
`;

export const subject = 'Homework for Mia Lee: Fractions and capitals';

export const sent = {
  title: 'Fractions and capitals',
  sender: 'Ada Byron',
  names: ['Mia Lee'],
  subjects: [subject],
  origin: 'https://homework.school.example',
  letters: [letter],
  files: [{ name: 'sheet.pdf', digest: createHash('sha256').update(Buffer.alloc(9, 7)).digest('hex') }],
};

export const marked = (text) => text.trimEnd().replace(/^/gm, '> ');
export const wrapped = (text, width) =>
  text.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, 'g'), '$1\n');

export const entity = (headers, body) => `${headers.join('\n')}\n\n${body}`;
export const plain = (text) => entity(['Content-Type: text/plain; charset=utf-8'], text);
export const html = (text) => entity(['Content-Type: text/html; charset=utf-8'], text);

export function multipart(type, ...parts) {
  const boundary = `b${parts.join().length}x`;
  const body = parts.map((part) => `--${boundary}\n${part}\n`).join('');
  return entity([`Content-Type: multipart/${type};\n boundary="${boundary}"`], `${body}--${boundary}--\n`);
}

export function file(type, name, size, ...headers) {
  const content = Buffer.alloc(size, 7).toString('base64').replace(/.{76}/g, '$&\n');
  const named = name ? `; name="${name}"` : '';
  return entity([`Content-Type: ${type}${named}`, 'Content-Transfer-Encoding: base64', ...headers], content);
}

/** The first of two headers with one name counts, so `headers` overrule the usual ones. */
export function message(content, headers = [], encoding = 'utf8') {
  const usual = ['From: Mia Lee <mia@home.example>', `Subject: Re: ${subject}`, 'MIME-Version: 1.0'];
  return Buffer.from([...headers, ...usual, content].join('\n').replaceAll('\n', '\r\n'), encoding);
}
