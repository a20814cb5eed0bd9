import {
  entity,
  file,
  html,
  letter,
  marked,
  message,
  multipart,
  plain,
  sent,
  subject,
} from '../mail.test-kit';
import { readReply } from './reply';

const read = (content, encoding) => readReply(message(content, [], encoding), sent);
const textOf = async (content, encoding) => (await read(content, encoding)).text;
const letterHtml = letter.replace(/.+/g, '<p>$&</p>');
const embedded = (name, size) =>
  file('image/png', name, size, `Content-ID: <${name}>`, 'Content-Disposition: inline');

describe('the text', () => {
  it('comes from the HTML of an iPhone, on both sides of a photo', async () => {
    const quote = `<blockquote type="cite">On 1 Mar 2027, at 09:00, Ada Byron &lt;homework@school.example&gt; wrote:<br><br></blockquote></div><blockquote type="cite"><div>${letterHtml}</div></blockquote>`;
    const reply = await read(
      multipart(
        'mixed',
        html('<html><head><style>p{}</style></head><body>2<sup>3</sup> &lt; 9</body></html>'),
        file('image/jpeg', 'image0.jpeg', 4_000, 'Content-Disposition: inline'),
        html(`<html><body><div>Paris</div><div>Sent from my iPhone</div><div><br>${quote}</body></html>`),
      ),
    );
    expect(reply).toMatchObject({ text: '2^3 < 9\nParis', files: [{ name: 'image0.jpeg' }], isWhole: true });
  });

  it('comes from the HTML of Gmail and of Outlook', async () => {
    const own = '<div>It is <b>3/4</b>, see <a href="https://docs.example/1">here</a></div><br>';
    const gmail = `<div class="gmail_quote"><div class="gmail_attr">On Mon, Mar 1, 2027 at 9:00 AM Ada Byron &lt;<a href="mailto:homework@school.example">homework@school.example</a>&gt; wrote:<br></div><blockquote class="gmail_quote">${letterHtml}</blockquote></div>`;
    const outlook = `<hr><div id="divRplyFwdMsg"><b>From:</b> Ada Byron &lt;homework@school.example&gt;<br><b>Sent:</b> 01 March 2027 09:00<br><b>To:</b> Mia Lee<br><b>Subject:</b> ${subject}<div>&nbsp;</div></div>${letterHtml}`;
    for (const quote of [gmail, outlook])
      expect(await textOf(html(own + quote))).toBe('It is 3/4, see here <https://docs.example/1>');
  });

  it('comes from HTML that has a filter’s footer beside it', async () => {
    const quote = `<blockquote><html><body>${letterHtml}</body></html></blockquote>`;
    const body = html(`<html><body><div>2<sup>3</sup> &lt; 9</div>${quote}</body></html>`);
    expect(await textOf(multipart('mixed', body, plain('Scanned.')))).toBe('2^3 < 9\n\nScanned.');
    const both = multipart('alternative', plain('Plain'), html('Formatted'));
    expect(await textOf(multipart('mixed', both, html('<p>Scanned.</p>')))).toMatch(/^Plain\n+Scanned.$/);
  });

  it('is unfolded from Thunderbird’s format=flowed', async () => {
    const body = `Am 01.03.27 um 09:00 schrieb Ada Byron:\n${marked(letter)}\nA long answer that \nflows on.\n`;
    expect(await textOf(entity(['Content-Type: text/plain; format=flowed'], body))).toBe(
      'A long answer that flows on.',
    );
  });

  it.each([
    ['iso-8859-1', '8bit', '\xC9ric M\xFCller', 'Éric Müller'],
    ['windows-1252', 'quoted-printable', '=805 =93ok=94', '€5 “ok”'],
    ['iso-8859-2', 'quoted-printable', '=A3=F3d=BC', 'Łódź'],
    ['koi8-r', 'base64', '8NLJ18XU', 'Привет'],
  ])('is decoded from %s', async (charset, transfer, body, text) => {
    const headers = [
      `Content-Type: text/plain; charset=${charset}`,
      `Content-Transfer-Encoding: ${transfer}`,
    ];
    expect(await textOf(entity(headers, body), 'latin1')).toBe(text);
  });
});

describe('the files', () => {
  const marksIn = async (markup, sizes) => {
    const pictures = Object.entries(sizes).map(([name, size]) => embedded(name, size));
    const { files } = await read(multipart('related', html(markup), ...pictures));
    return files.map(({ name, mayBeLogo }) => (mayBeLogo ? `${name}?` : name));
  };

  it('hold every picture, with those that may be logos marked and last', async () => {
    const markup = `<img src="cid:icon">Done<img src="cid:photo" width="400" height="300"><img src="cid:bare">
      <a href="https://firm.example"><img src="cid:linked"></a><img height=60 src="cid:banner">
      <div class="gmail_signature"><div>Pat Lee</div><img src="cid:logo" height="200"></div>`;
    const sizes = { icon: 900, photo: 5e3, bare: 5e4, linked: 3e4, banner: 3e4, logo: 6e4 };
    expect(await marksIn(markup, sizes)).toEqual(['photo', 'bare', 'icon?', 'linked?', 'banner?', 'logo?']);
    expect(await marksIn('<img src="cid:formula">', { formula: 900 })).toEqual(['formula']);
  });

  it.each([
    ['after the signature', '<div id="Signature"><div>Mia</div></div><img src="cid:a" height="200">'],
    ['after a signature that is a span', '<span class="signature">Mia</span><img src="cid:a" height="200">'],
    ['large in the signature', '<div id="Signature">Mia<img src="cid:a" width="640" height="480"></div>'],
    ['large by its style', 'Here<img src="cid:a" style="max-height:20px;width:6.5in;height:4in">'],
    [
      'typed in Outlook on a phone',
      '<div id="ms-outlook-mobile-signature">Here<img src="cid:a" height="200"></div>',
    ],
    ['wide', 'Here<img src="cid:a" width="640">'],
  ])('hold no doubt about a picture that is %s', async (_where, markup) => {
    expect(await marksIn(markup, { a: 900 })).toEqual(['a']);
  });

  it('hold no doubt about a picture in a signature that has a photo’s bytes and no size', async () => {
    expect(await marksIn('<div id="Signature">Mia<img src="cid:a"></div>', { a: 120e3 })).toEqual(['a']);
  });

  it.each([
    ['[Sums &  more]', 'Sums &amp;&#10;more', '[Sums &  more]'],
    ['[A page of sums  Description automatically generated]', 'A page of sums', ''],
  ])('hold no doubt about a picture when %s is all the text', async (standIn, alt, text) => {
    const body = multipart(
      'alternative',
      plain(standIn),
      html(`<img src="cid:a" height="100" alt="${alt}">`),
    );
    const reply = await read(multipart('related', body, embedded('a', 3e4)));
    expect([reply.text, reply.files.map(({ mayBeLogo }) => mayBeLogo)]).toEqual([text, [undefined]]);
  });

  it('hold the pictures that are written out in the HTML, except our logo', async () => {
    const [photo, logo] = [Buffer.alloc(2e6, 251), Buffer.alloc(90, 1)];
    const source = (bytes) => `data:image/png;base64,${bytes.toString('base64').replace('+', '&#43;')}`;
    const markup = `<img height=400 src="${source(photo)}">Here<img src='data:image/svg+xml,%3Csvg/%3E' height=400>
      <img alt="Our logo" src="${source(logo)}">`;
    const words = { ...sent, logo: { label: 'Our logo', digests: [] } };
    for (const body of [html(markup), multipart('alternative', plain('Here'), html(markup))]) {
      const { text, isWhole, files } = await readReply(message(body), words);
      expect([text, isWhole, files.length]).toEqual(['Here', true, 2]);
      expect([files[0].name, files[0].mayBeLogo, files[0].content.equals(photo)]).toEqual([
        'attachment-1.png',
        undefined,
        true,
      ]);
      expect(String(files[1].content)).toBe('<svg/>');
    }
  });

  it('hold inline text that has a file’s name, unless it is the body', async () => {
    const essay = entity(
      ['Content-Type: text/plain', 'Content-Disposition: inline; filename="essay.txt"'],
      'My essay.',
    );
    expect(await read(multipart('mixed', plain('Here'), essay))).toMatchObject({
      text: 'Here',
      files: [{ name: 'essay.txt' }],
    });
    expect(await read(essay)).toMatchObject({ text: 'My essay.', files: [] });
  });

  it('leave out signatures and the teacher’s own file, unless that has been changed', async () => {
    const parts = [
      file('application/pdf', 'sheet.pdf', 9),
      file('application/pdf', 'sheet.pdf', 10),
      file('audio/mp4', '', 10),
      file('text/vcard', 'mia.vcf', 10),
    ];
    const signature = file('application/pkcs7-signature', 'smime.p7s', 3_000);
    const { files } = await read(multipart('signed', multipart('mixed', plain('Here'), ...parts), signature));
    expect(files).toEqual([
      { name: 'sheet.pdf', content: Buffer.alloc(10, 7) },
      { name: 'attachment-3.mp4', content: Buffer.alloc(10, 7) },
    ]);
  });
});

it('knows a reaction from Gmail', async () => {
  const reaction = entity(
    ['Content-Type: text/vnd.google.email-reaction+json'],
    '{"emoji":"👍","version":1}',
  );
  expect((await read(multipart('alternative', plain('👍'), reaction))).isReaction).toBe(true);
});

it.each([
  [
    'nested parts',
    () => Array.from({ length: 500 }).reduce((inner) => multipart('mixed', inner), plain('x')),
  ],
  ['countless parts', () => multipart('mixed', ...Array(5_000).fill('\n'))],
  ['countless pictures', () => html('<img src="data:,x">'.repeat(2_000))],
  ['countless lines', () => plain('\n'.repeat(1.1e6))],
  ['a boundary that never comes', () => entity(['Content-Type: multipart/mixed; boundary=x'], 'My answer')],
  ['nested markup', () => html('<div>'.repeat(2e5) + '</b>'.repeat(2e5))],
  ['nested quotes', () => html('<blockquote>a<br>'.repeat(5e3))],
  ['one endless line', () => plain('On x at 1:00 2027 '.repeat(1e5))],
  ['endless quotes', () => plain('From: a@b 1:00 wrote:\n>\n'.repeat(5e4))],
  ['endless spaces', () => plain(`a${' '.repeat(1e6)}b`)],
])('comes to an end with %s, and says that it has not read all', async (_what, content) => {
  expect((await read(content())).isWhole).toBe(false);
});

it('comes to an end with countless accents on one letter, in a quote and in a file’s name', async () => {
  const name = `a${'\u0301\u0323'.repeat(2e5)}`;
  const reply = await read(multipart('mixed', plain(`> ${name}`), file('application/pdf', name, 10)));
  expect([reply.text, reply.files[0].name]).toEqual([`> ${name}`, name]);
});

it('gives U+FFFD for a NUL', async () => {
  const reply = await read(multipart('mixed', plain('a\0b'), file('audio/mp4', '=?utf-8?Q?c=00d?=', 10)));
  expect(reply).toMatchObject({ text: 'a\uFFFDb', files: [{ name: 'c\uFFFDd' }] });
});
