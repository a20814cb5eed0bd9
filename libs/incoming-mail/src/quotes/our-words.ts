import { composed } from '@chalkpost/domain';

export interface OurWords {
  /** The homework's title, which is in each letter. */
  title: string;
  /** Those from before it was corrected. */
  formerTitles?: string[];
  /** Those that may not hold the title. */
  subjects?: string[];
  /** The text of each letter that may be quoted. */
  letters: string[];
  /** Lines that are ours though they may no longer read as they did. */
  changing?: RegExp;
}

const LINK = /(?:https?:\/\/|mailto:)[^\s<>]+/gi;
const RUN = 3;

/**
 * Knows our own lines however a mail program has wrapped, numbered or decorated them, by runs of three
 * words. So an answer that is typed into the quote, where nothing else marks it, stands out.
 */
export class Recognizer {
  private readonly lines = new Set<string>();
  private readonly runs = new Set<string>();
  private readonly hosts = new Set<string>();
  private readonly titles: string[];
  private readonly subjects: string[];
  private readonly changing?: RegExp;

  constructor({ title, formerTitles = [], subjects = [], letters, changing }: OurWords) {
    this.subjects = subjects;
    this.changing = changing;
    this.titles = [title, ...formerTitles].map((each) => wordsIn(each).slice(0, RUN).join(' '));
    for (const letter of letters) {
      const lines = letter.split('\n').map(wordsIn);
      for (const words of lines) this.lines.add(words.join(' '));
      for (const run of runsIn(lines.flat())) this.runs.add(run);
      for (const link of letter.match(LINK) ?? []) this.hosts.add(hostOf(link));
    }
  }

  /** A line that is shorter than a run is known by its neighbours, with which it may have been wrapped. */
  isOurs(line: string, before = '', after = ''): boolean {
    const words = wordsIn(line);
    if (words.length === 0) return this.isOurLink(line);
    if (this.lines.has(words.join(' ')) || this.changing?.test(line)) return true;
    // Wrapping can bring a number to the start of a line, where it looks like that of a list.
    return [words, allWordsIn(line)]
      .flatMap((own) =>
        own.length >= RUN
          ? [own]
          : [
              [...wordsIn(before).slice(1 - RUN), ...own],
              [...own, ...allWordsIn(after).slice(0, RUN - 1)],
            ],
      )
      .map(runsIn)
      .some((runs) => runs.length > 0 && runs.every((run) => this.runs.has(run)));
  }

  namesTitle(text: string): boolean {
    const words = ` ${allWordsIn(text).join(' ')} `;
    return this.titles.some((title) => words.includes(title && ` ${title} `));
  }

  namesSubject(text: string): boolean {
    const words = ` ${allWordsIn(text).join(' ')} `;
    const isNamed = (subject: string): boolean => {
      const start = allWordsIn(subject).slice(0, RUN).join(' ');
      return start ? words.includes(` ${start} `) : text.includes(subject);
    };
    return this.namesTitle(text) || this.subjects.some(isNamed);
  }

  /** Mail programs put the target of a link in brackets, and filters rewrite it. */
  private isOurLink(line: string): boolean {
    const [link] = line.match(LINK) ?? [];
    return link !== undefined && (/^\s*[<[]/.test(line) || this.hosts.has(hostOf(link)));
  }
}

export function hasWords(line: string): boolean {
  return /[\p{L}\p{N}]/u.test(line);
}

function wordsIn(line: string): string[] {
  return allWordsIn(line.replace(/^[ \t>]{0,20}\d{1,3}[.)]\s/, ''));
}

function allWordsIn(line: string): string[] {
  return (
    composed(line.replace(LINK, ' '))
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

function runsIn(words: string[]): string[] {
  return words.slice(RUN - 1).map((_, index) => words.slice(index, index + RUN).join(' '));
}

function hostOf(link: string): string {
  return link.split('/', 3).join('/');
}
