const [BARE, BRACKETED] = ['\uE000', '\uE001'];
const ADDRESS =
  /(?<![\p{L}\d_.+%=-])(?:mailto:)?[\p{L}\d_.+%=-][\p{L}\d_.+%='-]{0,100}@[\p{L}\d.-]{0,100}[\p{L}\d]/gu;
const IN_BRACKETS = /[<[(] ?[\uE000\uE001](?: ?\uE001)? ?[>\])]/g;
const MOST_WORDS = 4;

/** Whether it is a name, an address or both, and nothing else. `known` are the names that it is likely to have. */
export function isMailbox(text: string, known: string[]): boolean {
  const name = withAddressesMarked(text)
    // After wrapping, the closing bracket may have been taken for a quote marker.
    .replace(/ ?(\uE001|< ?\uE000)$/, '')
    .replace(/^"(.*)"$/, '$1')
    .replace(/^'(.*)'$/, '$1');
  const names = known.map(withAddressesMarked);
  if (name === BARE || names.includes(name)) return true;
  if (name === '') return text !== '';
  const words = name.split(/ (?:[/|&] )?/);
  return (
    !names.some((each) => isWithin(each, name)) &&
    words.length <= MOST_WORDS &&
    words.every((word) => /^\p{L}[\p{L}\p{M}\d_.,'’-]*$/u.test(word))
  );
}

/** The value of a field such as "To". */
export function areMailboxes(text: string, known: string[]): boolean {
  if (isMailbox(text, known)) return true;
  const all = text.split(/; |(?<=@\S{1,100}), | on behalf of /i);
  return all.length > 1 && all.every((each) => each.includes('@') && isMailbox(each, known));
}

function withAddressesMarked(text: string): string {
  // Outlook writes <ada@school.example<mailto:ada@school.example>>.
  return text
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>')
    .replace(ADDRESS, BARE)
    .replace(IN_BRACKETS, BRACKETED)
    .replace(IN_BRACKETS, BRACKETED)
    .replace(IN_BRACKETS, BRACKETED);
}

/** Whether `text` could be `name` with more characters typed into it. */
function isWithin(name: string, text: string): boolean {
  let at = 0;
  for (let index = 0; index < text.length; index++) if (text[index] === name[at]) at++;
  return at === name.length;
}
