import MailComposer from 'nodemailer/lib/mail-composer';
import { readWholeMessage } from './whole-message';

const compose = (fields) =>
  new MailComposer({ from: 'Inès <ines@home.example>', ...fields }).compile().build();
const read = async (fields) => readWholeMessage(await compose(fields));

it('keeps quotes and signatures, and names the sender and every file', async () => {
  const text = '7/8\n\nSent from my iPhone\n\nOn Monday, Ada wrote:\n> What is 3/4 + 1/8?';
  const attachments = [{ filename: 'smime.p7s', content: 'signed' }];
  expect(await read({ subject: 'Re: ¾', text, attachments })).toEqual({
    heading: expect.stringMatching(/^From: Inès <ines@home.example>\nDate: .*\nSubject: Re: ¾$/),
    text,
    formattedText: null,
    fileNames: ['smime.p7s'],
    isCut: false,
  });
});

it('gives the formatted version as text, beside a plain one that says something else', async () => {
  const html = '<p>It is <b>7/8</b></p><script>alert(1)</script>';
  expect(await read({ html })).toMatchObject({ text: 'It is 7/8', formattedText: null });
  expect(await read({ html, text: 'It is 7/8' })).toMatchObject({ formattedText: null });
  expect(await read({ html, text: 'See HTML' })).toMatchObject({
    text: 'See HTML',
    formattedText: 'It is 7/8',
  });
});

it('falls back on the markup or the source where it cannot read them', async () => {
  expect((await read({ html: `${'<div>'.repeat(300)}Deep down` })).text).toContain('Deep down');
  const source = String(await compose({ text: 'Tangled', html: '<p>Tangled</p>' }));
  expect((await readWholeMessage(Buffer.from(source.replace('boundary="', '$&x')))).text).toContain(
    'Tangled',
  );
});

it('says so where a page could not show it all', async () => {
  const { text, isCut } = await readWholeMessage(
    Buffer.from(`Subject: Long\r\n\r\n${'x'.repeat(1_000_001)}`),
  );
  expect([text.length, isCut]).toEqual([1_000_000, true]);
});
