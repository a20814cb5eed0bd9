import { letter, marked, sent, subject, wrapped } from '../mail.test-kit';
import { withoutQuotes } from './without-quotes';

const strip = (text) => withoutQuotes(text, sent);
const ada = 'Ada Byron <homework@school.example>';
const answer = 'Three quarters.\n\nParis';
const gmail = `On Mon, Mar 1, 2027 at 9:00 AM ${ada} wrote:`;
const outlook = ([from, date, to, about] = ['From:', 'Sent:', 'To:', 'Subject:']) =>
  `${from} ${ada}\n${date} Monday, March 1, 2027 9:00 AM\n${to} Mia Lee <mia@home.example>\n${about} ${subject}\n\n`;
const RULE = '________________________________\n';

it.each([
  gmail,
  'On Mon, Mar 1, 2027 at 9:00 AM Ada Byron <\nhomework@school.example> wrote:',
  `On Mon, Mar 1, 2027 at 9:00 AM ${ada}\nwrote:`,
  'On 01/03/2027 09:00, Ada Byron wrote:',
  'Am 01.03.27 um 09:00 schrieb Ada Byron:',
  `${ada} schrieb am Mo., 1. März 2027,\n09:00:`,
  `Le lun. 1 mars 2027 à 09:00, ${ada} a\nécrit\u00A0:`,
  `El lun, 1 mar 2027 a las 9:00, Ada Byron (<homework@school.example>)\nescribió:`,
  `Il giorno lun 1 mar 2027 alle ore 09:00 ${ada} ha scritto:`,
  `${ada} escreveu (segunda, 1/03/2027 à(s) 09:00):`,
  `Op ma 1 mrt 2027 om 09:00 schreef ${ada}:`,
  `Den mån 1 mars 2027 kl 09:00 skrev ${ada}:`,
  `ma 1.3.2027 klo 9.00 Ada Byron (homework@school.example) kirjoitti:`,
  `pon., 1 mar 2027 o 09:00 ${ada} napisał(a):`,
  `пн, 1 мар. 2027 г. в 09:00, ${ada}:`,
  `${ada} writes:`,
  'fre. 4. jun. 2027 kl. 09:00 skrev Ada Byron <homework@school.example\n>:',
  `2027年3月1日(月) 9:00 ${ada}:`,
  `2027/3/1 ${ada}`,
  `---- On Mon, 01 Mar 2027 09:00:00 +0000 ${ada} wrote ---`,
])('strips the quote under "%s", above or below the answer', (attribution) => {
  const quote = `${attribution}\n\n${marked(wrapped(letter, 60))}\n>\n`;
  expect(strip(`${answer}\n\n${quote}`)).toBe(answer);
  expect(strip(`${answer}\n${quote}`)).toBe(answer);
  expect(strip(`${quote}\n${answer}\n`)).toBe(answer);
  expect(strip(`${answer}\n${attribution}\n\n\n\n${letter}`)).toBe(answer);
});

it('knows our letter at any width', () => {
  for (let width = 20; width < 100; width++)
    expect(strip(`${answer}\n\n${gmail}\n${marked(wrapped(letter, width))}`)).toBe(answer);
});

it.each([
  'Sent from my iPhone',
  'Von meinem iPad gesendet',
  'Envoyé de mon iPhone',
  'Skickat från min iPhone',
  'Get Outlook for iOS<https://aka.ms/o0ukef>',
])('strips Apple Mail’s quote, and "%s"', (advert) => {
  const rest = `${advert}\n\n${marked(`On 1 Mar 2027, at 09:00, ${ada} wrote:\n\n\uFEFF\n${letter}`)}`;
  expect(strip(`${answer}\n\n${rest}`)).toBe(answer);
  expect(strip(`\n${rest}`)).toBe('');
});

it.each([
  [RULE, undefined],
  ['-----Original Message-----\n', undefined],
  ['Begin forwarded message:\n\n', undefined],
  ['-----Ursprüngliche Nachricht-----\n', ['Von:', 'Gesendet:', 'An:', 'Betreff:']],
  [RULE, ['De\u00A0:', 'Envoyé\u00A0:', 'À\u00A0:', 'Objet\u00A0:']],
  ['', ['Van:', 'Verzonden:', 'Aan:', 'Onderwerp:']],
  ['', ['*Da:*', '*Inviato:*', '*A:*', '*Oggetto:*']],
  ['-------- Message d’origine --------\n', ['Lähettäjä:', 'Lähetetty:', 'Vastaanottaja:', 'Aihe:']],
])('strips Outlook’s unmarked quote under %j and %j', (rule, labels) => {
  const filtered = letter.replace(/https:\S+/, '<https://safelinks.filter.example/?url=x>');
  expect(strip(`${answer}\n\n${rule}${outlook(labels)}CAUTION: from outside.\n\n${filtered}`)).toBe(answer);
});

it('strips Samsung’s quote, which runs all together', () => {
  const fields = outlook().replaceAll('\n', ' ');
  expect(strip(`${answer}\n-------- Original message --------${fields}\n${letter}`)).toBe(answer);
  expect(
    strip(
      `${answer}-------- Original message --------${fields}${letter.replace(/(?<!\/\w+)\n/g, '').replace('\n', ' ')}`,
    ),
  ).toBe(answer);
});

it('keeps answers between quotes', () => {
  const [top, bottom] = marked(letter).split('\n> 2.');
  expect(strip(`${gmail}\n${top}\n\n3/4\n\n> 2.${bottom.replace('____.', '____.\nParis')}`)).toBe(
    '3/4\n\nParis',
  );
});

it('keeps answers that are typed into the quote itself, marked or not', () => {
  const filled = letter
    .replace('you can.', 'you can.\n3/4')
    .replace('____.', 'Paris.\nSee https://docs.example/d/1');
  const kept = 'See below\n\n3/4\n2. The capital of France is Paris.\nSee https://docs.example/d/1';
  expect(strip(`See below\n${RULE}${outlook()}${filled}`)).toBe(kept);
  expect(strip(`See below\n\n${gmail}\n${marked(filled)}`)).toBe(kept);
});

it('keeps an answer below Outlook’s quote', () => {
  expect(strip(`\n${RULE}${outlook()}${letter}\n${answer}`)).toBe(answer);
});

it.each([
  ['in front of the attribution', `3/4${gmail}\n${marked(letter)}`, `3/4${gmail}`],
  ['in front of the sender', `Paris ${ada} writes:\n${marked(letter)}`, `Paris ${ada} writes:`],
  ['after the attribution', `${gmail} 3/4\n${marked(letter)}`, `${gmail} 3/4`],
  ['under the attribution', `${gmail}\n3/4\n${marked(letter)}`, '3/4'],
  ['under the attribution, as in our letter', `${gmail}\n${sent.title}\n${marked(letter)}`, sent.title],
  ['under the attribution, with a colon', `${gmail}\nShe wrote:\n${marked(letter)}`, 'She wrote:'],
  ['after the subject', `${outlook().trim()} 3/4\n\n${letter}`, `Subject: ${subject} 3/4`],
  ['under the subject, like a field', `${outlook().trim()}\nA: 3/4\n\n${letter}`, 'A: 3/4'],
  [
    'after a filter’s warning',
    `${outlook()}CAUTION: from outside. Paris.\n\n${letter}`,
    'CAUTION: from outside. Paris.',
  ],
  ['after an advert', `Sent from my iPhone 42\n${gmail}\n${marked(letter)}`, 'Sent from my iPhone 42'],
  ['as a sign between two quotes', marked(letter).replace('\n> 2.', '\n\n>\n\n> 2.'), '>'],
])('keeps what is typed %s', (_where, reply, own) => expect(strip(reply)).toBe(own));

it.each([
  ['a space', 'Fractions', 'Frac tions', 'Frac tions and capitals'],
  ['a capital', 'capitals', 'Capitals', 'Fractions and Capitals'],
  ['bold type', 'France', '*France*', '2. The capital of *France* is ____.'],
  ['another number', '2. The', '1. The', '1. The capital of France is ____.'],
  ['a word fewer', 'of France ', '', '2. The capital is ____.'],
])('keeps the whole of a line of ours with %s', (_what, from, to, line) => {
  expect(strip(`${outlook()}${letter.replace(from, to)}`)).toBe(line);
});

it('keeps the options that a student chooses, in their order', () => {
  const choices = `${letter}\nFrance?\nRome\nParis\nItaly?\nMilan\nTurin\nSpain?`;
  const filled = choices.replace('you can.', 'you can.\nTurin').replace('____.', '____.\nParis');
  expect(withoutQuotes(`Rome\n${outlook()}${filled}\n\nMilan`, { ...sent, letters: [choices] })).toBe(
    'Rome\n\nTurin\n\nParis\n\nMilan',
  );
});

it('knows long instructions whose lines are all alike', () => {
  const sums = Array.from(
    { length: 500 },
    (_, number) => `Work out the value of the sum, and show how: ${number} + 1 =`,
  );
  const long = letter + sums.join('\n');
  const quote = marked(wrapped(long.replace(' 499 + 1 =', '$& 500'), 40));
  expect(withoutQuotes(`${gmail}\n${quote}`, { ...sent, letters: [long] })).toBe(
    'Work out the value of the sum, and show\nhow: 499 + 1 = 500',
  );
});

it('keeps another message in the quote, since it cannot tell what has been typed into that', () => {
  expect(strip(`Better.\n\n${gmail}\n${marked(`First try.\n\n${gmail}\n${marked(letter)}`)}`)).toBe(
    `Better.\n\n${gmail}\n> First try.`,
  );
  const above = `Better.\n${RULE}${outlook()}First try.`;
  expect(strip(`${above}\n${RULE}${outlook()}${letter}`)).toBe(above);
});

it.each([
  '  12\n+ 30\n----\n  42\n\nSo it is 42.',
  'Dear Sir,\n\nI am writing to complain.\n\nBest regards,\nMia\n\nThat was part 1.\n--\nPart 2 follows.',
  '>>> 1 / 2 + 1 / 4\n0.75',
  'On 4 July 1776 Jefferson wrote:\n\nAll men are created equal.',
  'In 2019 Greta wrote to us, and I quote her words here.\n\n> How dare you\n\nI agree.',
  'From: Mia <mia@home.example>\nTo: The mayor\nDate: 1 March 2027 10:00\nSubject: Our park\n\nDear mayor,',
  'You ask:\n> 2. The capital of France is ____.\nParis',
  'Sent from Rome to Gaul, the legion marched.\nGet an iPhone, said nobody.',
])('keeps all of %j', (own) => {
  expect(strip(`${own}\n\n${gmail}\n\n${marked(letter)}`)).toBe(own);
});
