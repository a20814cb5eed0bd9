/** "2026", "2026/27" or "2026-2027". "Class of 2030" names the year of leaving, which stays. */
const schoolYear = /(?<!\d|class of )(20\d\d)(?:(\s?[/–-]\s?)(20\d\d|\d\d))?(?!\d)/gi;

const namedLevel = /(?<=(?<!\p{L})(?:year|yr|y|grade|gr|form|stage|level)\.?\s?)\d\d?(?:[/–-]\d\d?)?(?!\d)/iu;

/** A short number that is not a set, a room, a time, a date or part of a school year. */
const bareLevel =
  /(?<!\d|\d[:./–-]\s?|\b(?:set|room|period|block|group|team|section)\s?)(\d\d?)(?!\d|[:.]\d|\s?[ap]m\b)(st|nd|rd|th)?/i;

const LAST_LEVEL = 13;

const ordinals = new Intl.PluralRules('en', { type: 'ordinal' });
const suffixes: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

/** What a class is likely to be called next year. It is the same name if there is nothing to count on from. */
export function nextName(name: string): string {
  const moved = namedLevel.test(name)
    ? name.replace(namedLevel, (levels) => levels.replace(/\d+/g, (level) => nextLevel(level)))
    : name.replace(bareLevel, (_, level: string, suffix?: string) => nextLevel(level, suffix));
  return moved.replace(schoolYear, (_, first: string, dash?: string, second?: string) =>
    dash && second ? plusOne(first) + dash + plusOne(second) : plusOne(first),
  );
}

function nextLevel(level: string, suffix = ''): string {
  if (Number(level) >= LAST_LEVEL) return level + suffix;
  const next = plusOne(level);
  return suffix ? next + (suffixes[ordinals.select(Number(next))] ?? 'th') : next;
}

function plusOne(digits: string): string {
  return String(Number(digits) + 1).padStart(digits.length, '0');
}
