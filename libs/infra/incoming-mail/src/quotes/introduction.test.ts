import { letter, marked, sent, subject } from '../mail.test-kit';
import { withoutQuotes } from './without-quotes';

const ada = 'Ada Byron <homework@school.example>';
const block = `From: ${ada}\nSent: Monday, March 1, 2027 9:00 AM\nTo: Mia Lee <mia@home.example>\nSubject: ${subject}`;
const above = (text, words = sent) => withoutQuotes(`${text}\n\n${letter}`, words);
const help = 'https://aka.ms/LearnAboutSenderIdentification';
const banner = `Vous n’obtenez pas souvent d’e-mail à partir de homework@school.example. Pourquoi c’est important<${help}>`;

it.each([
  'El lun, 1 mar 2027 a la(s) 9:00 a.m., Ada Byron (\nhomework@school.example) escribió:',
  `في الاثنين، ١ مارس ٢٠٢٧، ٩:٠٠ ص ${ada} كتب:`,
  `${ada} 于2027年3月1日周一 09:00写道：`,
  `${ada} 於 2027年3月1日 週一 上午9:00寫道：`,
  `2027년 3월 1일 (월) 오전 9:00, ${ada}님이 작성:`,
  `Em seg., 1 de mar. de 2027 às 09:00, ${ada}\nescreveu:`,
  `po 1. 3. 2027 v 9:00 odesílatel ${ada} napsal:`,
  `${ada}, 1 Mar 2027 Pzt, 09:00 tarihinde şunu yazdı:`,
  `Στις Δευ 1 Μαρ 2027 στις 9:00 π.μ., ο/η ${ada} έγραψε:`,
  `בתאריך יום ב׳, 1 במרץ 2027 ב-9:00 מאת ${ada}:`,
  `Pada tanggal Sen, 1 Mar 2027 pukul 09.00 ${ada} menulis:`,
  `Am Montag, 1. März 2027 um 09:00:00 MEZ hat ${ada} Folgendes geschrieben:`,
  `On Monday, March 1, 2027 at 09:00:00 AM GMT+1, ${ada} wrote:`,
  '2027-03-01 9:00 GMT+01:00 Ada Byron',
  'On 01/03/2027 09:00, Byron, Ada wrote:',
])('removes "%s"', (attribution) => {
  expect(withoutQuotes(`7/8\n\n${attribution}\n\n${marked(letter)}`, sent)).toBe('7/8');
});

it.each([
  `${block}\nImportance: High\nAttachments: sheet.pdf`,
  block.replace('Subject: ', 'Cc: pat@home.example; Sam <sam@home.example>\nSubject: RE: [EXTERNAL] '),
  block.replaceAll('\n', '\n\n'),
  `${block}\n\n${banner}`,
  `${block}\n\nSie erhalten nicht häufig E-Mails von homework@school.example. Erfahren Sie, warum dies wichtig ist <${help}>`,
  `${block}\n\n[No suele recibir correo electrónico de homework@school.example. Descubra por qué esto es importante en ${help} ]`,
  `${block}\n\nhomework@school.example からのメールを受け取る頻度は高くありません。これが問題である可能性の理由<${help}>`,
])('removes all of %j', (heading) => expect(above(heading)).toBe(''));

it.each([
  ['Photosynthesis\nImportance: it makes the oxygen that we breathe', `%\n\n${block}`],
  ['Importance: it makes the oxygen that we breathe', `${block}\n\n%`],
  ['Importance: it makes the oxygen that we breathe', `${block}\n%`],
  ['Importance: high', `${block}\n\n%`],
  ['A: Paris', `${block.replace(/To: .*\n/, '')}\n\n%`],
  ['The capital is\n--- Buenos Aires ---', `%\n\n${block}`],
  ['Sent: Monday, March 1, 2027 9:00 AM my answer is 7/8', block.replace(/Sent.*/, '%')],
  ['Sent: Monday, March 1, 2027 9:00 AM May', block.replace(/Sent.*/, '%')],
  [`Subject: ${subject.replace('and', 'a7nd')}`, block.replace(/Subject.*/, '%')],
  [`On Mon, Mar 1, 2027 at 9:00 AM ${ada} my answer is 7/8 wrote:`, '%'],
  [`Paris ${banner}`, `${block}\n\n%`],
  [`${banner} Paris`, `${block}\n\n%`],
  [banner.replace('. ', '. 7/8 '), `${block}\n\n%`],
])('keeps just %j of %j', (own, heading) => expect(above(heading.replace('%', own))).toBe(own));

it('knows a subject by the reply’s own', () => {
  const former = block.replace('Mia Lee:', 'Mia Ray:');
  expect(above(former, { ...sent, answered: `AW: ${subject.replace('Lee', 'Ray')}` })).toBe('');
});
