const LANGUAGES =
  'en de fr es ca pt it nl sv da nb is fi et lt lv pl cs sk sl hr hu ro el bg ru uk tr id vi he ar th hi ja zh zh-TW ko';
/** What comes before a date, longest first. */
const OPENING =
  /^(il giorno|in data|w dniu|vào lúc|on|am|le|el|il|op|den|på|em|no dia|a|dnia|dne|dňa|pe|în|στις|в|pada tanggal|pada|vào|在|于|於|בתאריך|في|ในวันที่)(?![\p{L}\p{M}])/u;
const BETWEEN =
  'at um à a las la les s às alle ore om kl klo kell o godz v ve ob u în στις в о у г р pukul lúc de del feira יום ב בשעה في 오전 오후 เวลา को';
const AFTER = 'uhr|uur|hrs?|h|vorm|nachm|г|р|ч|น|बजे|को';
const ZONES = 'gmt|utc|[ecmp][sd]t|[cewm]es?[tz]|bst|ist|jst|kst|msk|sast|a[ecw][sd]t|nz[sd]t|sgt|hkt';

const NUMBER = '\uE000';
const WHOLE_DATE =
  /(?<!\d)(\d{4}[./-] ?\d\d?[./-] ?\d\d?|\d\d?([./-]) ?\d\d?\2 ?(\d{4}|\d\d)|\d{4} ?[年년] ?\d\d? ?[月월] ?\d\d? ?[日일]|(?<=\p{L})-\d\d-\d\d)(?!\d)/u;
const OFFSET = /\((gmt|utc) ?[+-]\d\d?(:?\d\d)?\)|(gmt|utc) ?[+-]\d\d?(:?\d\d)?|(?<= )[+-]\d\d:?\d\d/;
const CLOCK = /(?<!\d)\d\d?[:.h]\d\d([:.]\d\d)?(?!\d)/;
const YEAR = /(?<!\d)\d{4}(?!\d)/;
const DAY = /(?<!\d)\d\d?(st|nd|rd|th|er|º)?(?!\d)/;
/** Vietnamese numbers its weekdays and months. */
const NUMBERED_NAME = /\b(th|thứ|thg|tháng) \d\d?(?!\d)/g;

interface Vocabulary {
  /** Of weekdays and months. */
  names: Set<string>;
  between: Set<string>;
  /** What may follow the last number, without spaces and full stops. */
  ending: RegExp;
}
let vocabulary: Vocabulary | undefined;

/** Whether it is one date, with one time at most, and nothing else. */
export function isDate(text: string): boolean {
  const { names, between, ending } = (vocabulary ??= learn());
  const bare = withPlainDigits(text).toLowerCase().replace(OPENING, '').replace(NUMBERED_NAME, '');
  const isNumeric = WHOLE_DATE.test(bare);
  const rest = (isNumeric ? [CLOCK] : [CLOCK, YEAR, DAY]).reduce(
    (left, part) => left.replace(part, NUMBER),
    bare.replace(WHOLE_DATE, NUMBER).replace(OFFSET, ''),
  );
  const last = rest.lastIndexOf(NUMBER);
  const words = wordsIn(rest.slice(0, last));
  const named = words.filter((word) => !between.has(word));
  return (
    last >= 0 &&
    /^ ?[\p{L}\uE000][\p{L}\p{M}\uE000 ,.،、׳'()/-]*$/u.test(rest) &&
    !/ [/-] /.test(rest) &&
    named.length <= 2 &&
    named.every((word) => names.has(word)) &&
    ending.test(rest.slice(last + 1).replace(/[ .]/g, ''))
  );
}

export function isDateWord(word: string): boolean {
  const { names, between } = (vocabulary ??= learn());
  return (
    names.has(word) ||
    between.has(word) ||
    OPENING.test(word) ||
    /^(giorno|tanggal|in|data|w|dniu|no|dia)$/.test(word)
  );
}

/** Replaces Arabic, Persian, Devanagari, Bengali and Thai digits with ASCII ones. */
export function withPlainDigits(text: string): string {
  return text
    .replace(/[٠-٩۰-۹๐-๙]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[०-९০-৯]/g, (digit) => String((digit.charCodeAt(0) % 16) - 6));
}

export function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? [];
}

function learn(): Vocabulary {
  const parts = LANGUAGES.split(' ').flatMap(partsOfDatesIn);
  const valuesOf = (...types: string[]): string[] => [
    ...new Set(parts.filter(({ type }) => types.includes(type)).map(({ value }) => value.toLowerCase())),
  ];
  const names = wordsIn(valuesOf('weekday', 'month').join(' '));
  const periods = valuesOf('dayPeriod').map((period) => wordsIn(period).join(''));
  return {
    // Hebrew joins its "in" to the month.
    names: new Set(names.flatMap((name) => [name, name.slice(0, 3), `ב${name}`])),
    between: new Set([...wordsIn([BETWEEN, ...valuesOf('literal')].join(' ')), ...periods]),
    ending: new RegExp(`^(${periods.join('|')})?(${AFTER})?(${ZONES}|\\((${ZONES})\\))?$`),
  };
}

function partsOfDatesIn(language: string): Intl.DateTimeFormatPart[] {
  return (['short', 'long'] as const).flatMap((length) => {
    const date = { weekday: length, year: 'numeric', month: length, day: 'numeric' } as const;
    const format = new Intl.DateTimeFormat(language, { ...date, hour: 'numeric', hour12: true });
    // The first days of a year's months fall on all seven days of the week.
    const days = Array.from({ length: 12 }, (_, month) => new Date(2027, month, 1, month % 2 ? 9 : 15));
    return days.flatMap((day) => format.formatToParts(day));
  });
}
