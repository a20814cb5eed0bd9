import { ADDRESS, TIME } from './attribution';
import { isDate, withPlainDigits } from './dates';
import { announcesMessage } from './dividers';
import { lineOf, type Line } from './lines';
import { areMailboxes } from './mailboxes';

const LABELS = {
  from: 'from|von|de|da|van|från|fra|frá|lähettäjä|od|feladó|de la|από|от|от кого|від|kimden|gönderen|dari|từ|发件人|寄件者|差出人|보낸 ?사람|מאת|من',
  date: 'sent|date|gesendet|datum|envoyé|envoyé le|enviado|enviado el|enviada|enviada em|enviadas?|fecha|inviato|data|verzonden|skickat|sendt|dato|lähetetty|päivämäärä|wysłano|wysłane|odesláno|odoslané|elküldve|dátum|trimis|στάλθηκε|ημερομηνία|отправлено|дата|надіслано|gönderildi|tarih|dikirim|đã gửi|发送时间|日期|寄件日期|送信日時|日付|보낸 ?날짜|날짜|נשלח|تم الإرسال',
  to: 'to|an|à|a|pour|para|aan|till|til|vastaanottaja|do|komu|címzett|către|προς|кому|kime|kepada|đến|收件人|收件者|宛先|받는 ?사람|אל|إلى',
  subject:
    'subject|betreff|objet|sujet|asunto|assunto|oggetto|onderwerp|ämne|emne|efni|aihe|temat|předmět|predmet|tárgy|subiect|θέμα|тема|konu|subjek|chủ đề|主题|主旨|件名|제목|נושא|الموضوع',
  copy: 'cc|kopie|kopia|kopi|kopio|copie à|dw|копия|抄送',
  blindCopy: 'bcc',
  replyTo: 'reply[- ]to|antwort an|répondre à|responder a|rispondi a|risposta|antwoord aan',
  importance: 'importance|wichtigkeit|priorität',
  attachments: 'attachments|anlagen|pièces jointes',
};
type Field = keyof typeof LABELS;
const FIELDS = Object.entries(LABELS).map(
  ([field, labels]) =>
    [field as Field, new RegExp(`^\\*{0,2}(?:${labels}) ?\\*{0,2}[:：]\\*{0,2} ?`, 'i')] as const,
);

const USUAL: Field[] = ['from', 'date', 'to', 'subject'];
const IMPORTANCE = /^(high|normal|low|hoch|niedrig|haute|élevée|normale|faible|basse)$/i;
const FILE_NAMES = /^[^\s;]+\.[a-z]\w{1,4}(; [^\s;]+\.[a-z]\w{1,4})*$/i;
const SUBJECT_PREFIXES =
  /^(?:(?:re|fwd?|aw|wg|sv|vs|vb|tr|rv|res|enc|r|i|antw|odp|ynt|回复|答复|回覆)[:：]|\[ext(?:ern\p{L}{0,2})?\]){1,10}/iu;

const MOST_LINES = 16;
const LONGEST_VALUE = 1_000;

/** What the headers of Chalkpost's messages may have said. */
export interface SentHeading {
  sender?: string;
  /** Those of the sender and the recipient. */
  names: string[];
  /** In the form that `bareSubject` returns. */
  subjects: Set<string>;
  /** The possible endings of Chalkpost's subjects. */
  endings: string[];
}

export interface HeaderBlock {
  start: number;
  namesSubject: boolean;
  /** The block's lines that the student has neither added nor edited. */
  rows: number[];
}

interface Entry {
  text: string;
  row: number;
  /** Its last row, if it is wrapped. */
  end: number;
}

/**
 * Outlook and many phones put "From: … Subject: …" above the quoted message. No field occurs twice, so an
 * answer "A: 42" beneath them is not mistaken for the Italian "To".
 */
export function headerBlockEndingAt(
  lines: Line[],
  last: number,
  heading: SentHeading,
): HeaderBlock | undefined {
  const { endings } = heading;
  const fields = new Map<Field, Entry>();
  let [start, end, rest] = [last, last, ''];
  for (let row = last; row >= 0 && row > last - MOST_LINES; row--) {
    const { text } = lines[row] as Line;
    if (text === '' && rest === '') continue;
    const field = fieldIn(text);
    if (text === '' || (field && fields.has(field))) break;
    if (rest === '') end = row;
    const whole = `${text} ${rest}`.trim();
    const goesOn =
      field === 'subject' ? endsAsOurs(whole, endings) && !endsAsOurs(text, endings) : ADDRESS.test(rest);
    if (field && rest !== '' && !goesOn) break;
    if (field) fields.set(field, { text: whole, row, end });
    [start, rest] = field ? [row, ''] : [start, whole];
  }
  const date = withPlainDigits(fields.get('date')?.text ?? '');
  const isDated = TIME.test(date) || /\d{4}/.test(date);
  const fewest = announcesMessage(lines[start - 1]?.text) ? 2 : 3;
  if (
    !fields.has('from') ||
    fields.size < fewest ||
    !(isDated || ADDRESS.test(fields.get('from')?.text ?? ''))
  )
    return undefined;
  const namesSubject = endings.some((ending) => fields.get('subject')?.text.includes(ending));
  const rows = [...fields]
    .filter(([field, { text }]) => !standsApart(field, fields) && hasKnownValue(field, text, heading))
    .flatMap(([, { row, end }]) => Array.from({ length: end - row + 1 }, (_, index) => row + index));
  return { start, namesSubject, rows };
}

/** Without "Re:" and the like, and without spaces, which wrapping changes. */
export function bareSubject(subject: string): string {
  return subject.replaceAll(' ', '').replace(SUBJECT_PREFIXES, '');
}

/** A line above or below the block, with an empty one between, is the student's. But some blocks are double-spaced. */
function standsApart(field: Field, fields: Map<Field, Entry>): boolean {
  const entries = [...fields.values()];
  const touches = (one: Entry): boolean =>
    entries.some(({ row, end }) => row === one.end + 1 || end === one.row - 1);
  const entry = fields.get(field) as Entry;
  const isOutermost = entry === entries[0] || entry === entries.at(-1);
  if (!isOutermost || touches(entry) || field === 'from' || field === 'subject') return false;
  return !USUAL.includes(field) || entries.some(touches);
}

function hasKnownValue(field: Field, text: string, { names, subjects }: SentHeading): boolean {
  const value = text.replace(FIELDS.find(([name]) => name === field)?.[1] ?? '', '');
  if (value === '') return true;
  if (value.length > LONGEST_VALUE) return false;
  switch (field) {
    case 'subject':
      return subjects.has(bareSubject(value));
    case 'date':
      return isDate(value);
    case 'importance':
      return IMPORTANCE.test(value);
    case 'attachments':
      return FILE_NAMES.test(value);
    case 'copy':
    case 'blindCopy':
      return ADDRESS.test(value) && areMailboxes(value, names);
    default:
      return areMailboxes(value, names);
  }
}

const RUN_TOGETHER = /(-{8} [\p{L} '’]{5,40} -{8}) ?(?=\S)/u;
const NEXT_LABEL = new RegExp(
  ` (?=(?:${[LABELS.date, LABELS.to, LABELS.copy, LABELS.subject].join('|')}) ?: )`,
  'iu',
);

/** Samsung's mail client joins the answer, the rule, the fields and the quoted message into one line. */
export function withFieldsApart(line: Line, endings: string[]): Line[] {
  const found = RUN_TOGETHER.exec(line.raw);
  const after = found ? line.raw.slice(found.index + found[0].length) : '';
  if (!found || fieldIn(after) !== 'from') return [line];
  const ends = endings
    .filter((ending) => after.includes(ending))
    .map((ending) => after.indexOf(ending) + ending.length);
  const end = ends.length > 0 ? Math.min(...ends) : after.length;
  const fields = after.slice(0, end).split(NEXT_LABEL);
  return [line.raw.slice(0, found.index), found[1] ?? '', ...fields, after.slice(end).trim()].map(lineOf);
}

function fieldIn(text: string): Field | undefined {
  return /[:：]/.test(text.slice(0, 30)) ? FIELDS.find(([, label]) => label.test(text))?.[0] : undefined;
}

function endsAsOurs(subject: string, endings: string[]): boolean {
  return endings.some((ending) => subject.endsWith(ending));
}
