import { ANY_LINK } from './links';
import { destinationOf } from './rewritten-links';

const SENT_FROM =
  /^(sent (from|with|via|using)|get|von meinem|gesendet (von|mit)|diese nachricht wurde von|envoyé (de|depuis|à partir)|télécharge[rz]|obtenir|enviado (desde|do|de)|obtener|obter|inviato da|scarica|ottieni|verstuurd vanaf|verzonden (vanaf|vanuit)|skickat från|hämta|sendt fra|hent|lähetetty|hanki|wysłane z|odesláno z|outlook (für|voor))\b/i;
const PROGRAM =
  /\b(iphone|ipad|android|galaxy|samsung|huawei|blackberry|smartphone|outlook (for|für|pour|para|per|voor|för|til)|(yahoo|proton|zoho) mail|(for|für|pour|para) windows( 10)?)\p{L}{0,4}/giu;
const OTHER_WORDS = new Set(
  `my the mon mi meu mio mijn min mojego mého meinem on for für pour para per sur en de do an mail courrier correo ios
  mobile phone device tablet app secure email gerät appareil dispositivo gesendet beziehen downloaden verizon wireless
  sprint t at 4g 5g lte`.split(/\s+/),
);

/** "Sent from my iPhone", which would make an empty reply look like an answer. With any other word, it may be one. */
export function isAdvert(line: string): boolean {
  if (line.length > 300 || !SENT_FROM.test(line)) return false;
  const text = line.replace(/ ?<https?:[^<>]{0,200}>/, '').replace(SENT_FROM, '');
  const rest = text
    .replace(PROGRAM, '')
    .replace(/\.$/, '')
    .replace(/, (?=\w)/, ' ');
  const words = rest
    .toLowerCase()
    .split(/ |(?<=\w)[&-](?=\w)|-(?=\p{L})/u)
    .filter(Boolean);
  return line.search(PROGRAM) >= 0 && words.every((word) => OTHER_WORDS.has(word));
}

const WARNING =
  /^\W{0,3}(caution|warning|external|this (e-?mail|message) (originated|came|is from)|you don.t often get)/i;
const WARNS_OF = /outside|external|click|attachments|phishing|often get e-?mail|why this is important/i;

/** What a school's filter writes at the top of a message from outside. Each sentence must be of that kind. */
export function isFilterWarning(paragraph: string): boolean {
  if (paragraph.length > 800) return false;
  if (paragraph.includes('LearnAboutSenderIdentification')) return isFirstContactBanner(paragraph);
  if (!WARNING.test(paragraph)) return false;
  const sentences = paragraph.split(/(?<=[.!>\]]) (?!<)/);
  return /([.!>\]]|important)$/.test(paragraph) && sentences.every((sentence) => WARNS_OF.test(sentence));
}

const CAPITALISED_IN_BANNER = /mail|^(Sie|Personen|Nachricht|Informationen)/i;

/**
 * Microsoft's "You don't often get email from …" banner is recognised in any language by its link. Before the
 * link it has two sentences and one address, with no number, sign or stray capital.
 */
function isFirstContactBanner(paragraph: string): boolean {
  const text = paragraph.replace(/^\[(.*?) ?\]$/, '$1');
  const link = [...text.matchAll(ANY_LINK)].at(-1);
  const url = link?.slice(1).find(Boolean) ?? '';
  if (!link || !text.endsWith(link[0])) return false;
  const [before = '', after, ...more] = text
    .slice(0, link.index)
    .split(/(?<![\w.+-])[\w.+-]+@[\w.-]*\w(?: ?<mailto:[^<>]*>)?/);
  const sentences = `${before}${after}`
    .trim()
    .replace(/[.。]$/, '')
    .split(/[.。]/);
  return (
    destinationOf(url).address === 'aka.ms/LearnAboutSenderIdentification' &&
    after !== undefined &&
    more.length === 0 &&
    sentences.length <= 2 &&
    sentences.every((sentence) => {
      const later = sentence.trim().split(' ').slice(1);
      return (
        /^[\p{L}\p{M} ,،、，'’-]+$/u.test(sentence) &&
        later.every((word) => !/^\p{Lu}/u.test(word) || CAPITALISED_IN_BANNER.test(word))
      );
    })
  );
}

const PLACEHOLDERS = [
  /\[cid:[^[\]\s]{1,200}\]|\[image: [^[\]\n]{1,200}\.(png|jpe?g|gif|heic|webp)\]|[\uFFFC\uFEFF]/gi,
  // Office generates a picture's alt text, and adds a sentence that says so.
  /\[[^[\]]{1,200}\s(Description automatically generated( with \w+ confidence)?|AI-generated content may be incorrect\.)\]/g,
  // Yahoo puts the quoted message's style sheet into the text, with its own prefix on each rule.
  /#yiv\d{1,20} \.yiv\d{1,20}md\b[^{}\n]{0,200}\{[^{}\n]{0,300}\}/g,
];

/** Removes what a mail client writes into the text in place of a picture or a style sheet. */
export function withoutPlaceholders(text: string): string {
  return PLACEHOLDERS.reduce((rest, placeholder) => rest.replace(placeholder, ''), text);
}
