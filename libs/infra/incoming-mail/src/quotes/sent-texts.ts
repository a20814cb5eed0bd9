import { linesOf } from './lines';
import { PersonalLinks } from './links';
import { keyOf, LINK, markerAt, RULE, wordingOf, type Wording } from './wording';

export interface SentTexts {
  /** The title with which the sent subjects end. */
  title: string;
  /** Titles from before a correction. */
  formerTitles?: string[];
  /** The full subjects of the sent messages. */
  subjects?: string[];
  /** The reply's own subject. */
  answered?: string;
  /** The name that the messages were sent under. */
  sender?: string;
  /** Other names that may stand in their headers, such as the student's. */
  names?: string[];
  /** The text of each sent message that the reply may quote. */
  letters: string[];
  /**
   * The same messages as mail clients convert them to text, which may put a link before its label or in place
   * of it.
   */
  redrawn?: string[];
  /** Lines that any of the messages may have had, such as a teacher's own greeting. */
  phrases?: string[];
  /** The lines with which a question of the messages begins, and those that come after their last question. */
  questions?: { starts: string[]; ends: string[] };
  /** Personal links begin with this and `/s/`. */
  origin?: string;
}

export interface Form extends Wording {
  /** How many ">" are the line's own. */
  depth: number;
  marker?: { name: string; length: number };
}

/** A line that Chalkpost may have sent, merged over all the messages and forms that have it. */
export interface SentLine {
  key: string;
  forms: Map<string, Form>;
  next: Set<SentLine>;
  /** How often it occurs in one message, at most. */
  times: number;
  /** The greeting, or the lead that follows it. */
  opens: boolean;
  isPhrase: boolean;
}

type Source = 'letter' | 'redrawn' | 'phrase';

const KEY_START = 12;
const MOST_CANDIDATES = 100;

export class SentLines {
  readonly personal: PersonalLinks;
  /** What stands before a personal link, without spaces. */
  readonly labels = new Set<string>();
  private readonly byKey = new Map<string, SentLine>();
  private readonly byStart = new Map<string, SentLine[]>();
  /** Most lines are in most messages. */
  private readonly byText = new Map<string, SentLine>();

  constructor({ letters, redrawn = [], phrases = [], origin }: SentTexts) {
    this.personal = new PersonalLinks(origin);
    for (const letter of new Set(letters)) this.learn(letter, 'letter');
    for (const letter of new Set(redrawn)) this.learn(letter, 'redrawn');
    for (const phrase of new Set(phrases)) this.learn(phrase, 'phrase');
  }

  /** The sent lines that a quoted line may equal, be the start of, or start with. */
  candidatesFor(text: string): SentLine[] {
    const keys = new Set([keyOf(text), keyOf(text.slice(markerAt(text, 0)?.length))]);
    return [...keys].flatMap((key) => {
      const starts = Array.from({ length: Math.min(key.length, KEY_START) }, (_, end) => key.slice(0, end));
      const alike = (this.byStart.get(key.slice(0, KEY_START)) ?? []).filter(
        (line) => line.key.startsWith(key) || key.startsWith(line.key),
      );
      return [...[key, ...starts].flatMap((each) => this.byKey.get(each) ?? []), ...alike];
    });
  }

  private learn(letter: string, source: Source): void {
    const times = new Map<SentLine, number>();
    let [previous, previousText] = [undefined as SentLine | undefined, ''];
    for (const { text, depth } of linesOf(letter)) {
      if (text === '') continue;
      const line = this.byText.get(`${depth} ${text}`) ?? this.add(text, depth, source, previousText);
      line.opens ||= source !== 'phrase' && times.size < 2;
      times.set(line, (times.get(line) ?? 0) + 1);
      line.times = Math.max(line.times, times.get(line) ?? 0);
      // Otherwise an opaque link that the student put under the quoted text would be taken for a sent one by
      // its position.
      if (source !== 'redrawn' || line.key !== LINK) previous?.next.add(line);
      if (/^-{3,}$/.test(text)) this.add(RULE, depth, source, '').times = line.times;
      [previous, previousText] = [line, text];
    }
  }

  private add(text: string, depth: number, source: Source, above: string): SentLine {
    const wording = wordingOf(text, this.personal);
    const found = markerAt(wording.text, 0);
    const marker = found && found.length < wording.text.length ? found : undefined;
    const key = keyOf(wording.text.slice(marker?.length));
    const line = this.byKey.get(key) ?? this.lineFor(key, source === 'phrase');
    line.forms.set(`${depth} ${text}`, { ...wording, depth, marker });
    this.byText.set(`${depth} ${text}`, line);
    for (const [at, { isPersonal }] of wording.links) {
      const label = isPersonal && (wording.text.slice(marker?.length, at).split(LINK).at(-1) || above);
      if (label && source !== 'redrawn') this.labels.add(label.replaceAll(' ', ''));
    }
    return line;
  }

  private lineFor(key: string, isPhrase: boolean): SentLine {
    const line: SentLine = { key, forms: new Map(), next: new Set(), times: 1, opens: false, isPhrase };
    this.byKey.set(key, line);
    for (let end = 1; end <= Math.min(key.length, KEY_START); end++) {
      const alike = this.byStart.get(key.slice(0, end)) ?? [];
      if (alike.length < MOST_CANDIDATES) alike.push(line);
      this.byStart.set(key.slice(0, end), alike);
    }
    return line;
  }
}
