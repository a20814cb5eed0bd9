import { marked, sent } from '../mail.test-kit';
import { textOfHtml } from '../reading/html-text';
import { redrawingsOf } from './redrawn';
import { withoutQuotes } from './without-quotes';

const [notes, page] = ['https://notes.example/1', `${sent.origin}/s/AQBvHCsOjUdK`];
const html = `<p>Hi Mia Lee,</p><p>Read <a href="${notes}">the notes</a>, and do <strong>just</strong> <em>one</em>.</p>
<ol><li>3/4 + 1/8</li><li>1/2 + 1/4</li></ol><p>Your link goes here:</p><p><a href="${page}">Open and hand in</a></p>
<p><a href="${page}/calendar.ics">Add to calendar</a> · <a href="${page}">Unsubscribe</a></p>`;
const words = { ...sent, letters: [textOfHtml(html).text], redrawn: redrawingsOf(html) };
const style = '#yiv12 .yiv12md h2, #yiv12 .yiv12md h3{margin:16px 0 8px;}#yiv12 .yiv12md a{color:#23604a;}';

const quoteWith = ({
  link,
  stress = 'just one',
  markers = ['1. ', '2. '],
  start = '',
}) => `${start}Hi Mia Lee,

Read ${link('the notes', notes)}, and do ${stress}.

${markers[0]}3/4 + 1/8
${markers[1]}1/2 + 1/4

Your link goes here:

${link('Open and hand in', page)}

${link('Add to calendar', `${page}/calendar.ics`)} · ${link('Unsubscribe', page)}`;
const strip = (quote) => withoutQuotes(`On 01/03/2027 09:00, Ada Byron wrote:\n${quote}`, words);

describe.each([
  ['Gmail', { link: (label, url) => `${label} <${url}>`, stress: '*just* *one*' }],
  ['Gmail, with long links,', { link: (label, url) => `${label}\n<${url}>` }],
  ['Thunderbird', { link: (label, url) => `${label} <${url}>`, stress: '*just* /one/' }],
  ['Outlook 2016', { link: (label, url) => ` <${url}> ${label}` }],
  ['Zoho', { link: (_label, url) => url, markers: ['', ''] }],
  ['Yahoo', { link: (label) => label, markers: ['   - ', '   - '], start: ` ${style}\n` }],
])('our letter as %s draws it', (_program, drawing) => {
  const quote = quoteWith(drawing);

  it('leaves nothing', () => expect([quote, marked(quote)].map(strip)).toEqual(['', '']));

  it.each(['7/8', '<https://docs.example/d/1>', 'https://u1.ct.sendgrid.net/ls/click?upn=Mia'])(
    'leaves %s, typed above our link',
    (own) => expect(strip(quote.replace('goes here:', `$&\n${own}`))).toBe(own),
  );
});
