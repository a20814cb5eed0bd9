import { unzipper } from '@chalkpost/files';
import { decode, guessEncoding } from '@chalkpost/roster';
import { Invalid } from '@chalkpost/rules';

const MOST_MEGABYTES = 5;

/** The texts of a zip's XML files, in whatever folder they lie. Pictures are never unpacked. */
export function xmlInZip(file: Buffer): string[] {
  const unzip = unzipper(file, MOST_MEGABYTES, {
    tooManyFiles: 'The zip has too many files. Export one quiz, and not the whole course.',
    tooLarge: `The quizzes in a zip can unpack to at most ${MOST_MEGABYTES} MB. Export one quiz at a time.`,
    damaged: 'The zip is damaged, or has a password. Export the quiz again.',
  });
  const files = unzip(
    (name) => /\.(xml|qti)$/.test(name) && !/(^|\/)(__macosx\/|\._|web_resources\/)/.test(name),
  );
  if (files.has('[content_types].xml') || files.has('content.xml'))
    throw new Invalid('The file is an office document. Open it, copy the questions, and paste them.');
  return [...files].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, xml]) => decode(xml, guessEncoding(xml)));
}
