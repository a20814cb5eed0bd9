import {
  counted,
  describeSize,
  firstCharacters,
  formatCount,
  isLongerThan,
  limits,
} from '@chalkpost/contract';
import type { Attached, ReplyBody } from '@chalkpost/incoming-mail';
import type { IncomingReply } from '../replies.rules';

export interface Kept {
  text: string;
  brings: IncomingReply['brings'];
}

/** Whether the files and the raw message each fitted in the quota. */
interface Room {
  forFiles: boolean;
  forOriginal: boolean;
}

const IN_ORIGINAL = 'The teacher can open the whole message.';
const IN_INBOX =
  'The whole mail is still in the inbox that gets the replies. Make room under Account & Billing, Storage.';

/** If there are too many files, possible logos are dropped first. */
export function filesThatFit({ files }: ReplyBody): Attached[] {
  const ranked = [...files.filter(isWork), ...files.filter((file) => !isWork(file))];
  const fitting = new Set(ranked.slice(0, limits.files));
  return files.filter((file) => fitting.has(file));
}

/** If anything is left out, a note in the text says so, and says where to find it. */
export function whatFits({ text, files, isWhole }: ReplyBody, { forFiles, forOriginal }: Room): Kept {
  const brings = files.some(isWork) ? 'files' : text === '' ? 'nothing' : 'text';
  const reasons = [
    !isWhole && 'Not all of this mail could be read.',
    isLongerThan(text, limits.text) && `The text has more than ${formatCount(limits.text)} characters.`,
    forFiles
      ? files.length > limits.files && `These are ${limits.files} of its ${files.length} files.`
      : `There is no room for this mail’s ${counted(files.length, 'file')}.`,
  ].filter(Boolean);
  if (reasons.length === 0) return { text, brings };

  const note = `[Chalkpost: ${reasons.join(' ')} ${forOriginal ? IN_ORIGINAL : IN_INBOX}]`;
  const start = firstCharacters(text, limits.text - note.length - 2);
  // Incomplete work must not count as the hand-in, so the teacher decides.
  return { text: start ? `${start}\n\n${note}` : note, brings: forFiles && forOriginal ? brings : 'nothing' };
}

export function tooLarge(bytes: number): Kept {
  const text = `[Chalkpost: At ${describeSize(bytes)}, this mail is too large to read. It is still in the inbox that gets the replies.]`;
  return { text, brings: 'nothing' };
}

export const tooMany: Kept = {
  text: '[Chalkpost: There have been too many replies to this homework from this student. This one and all later ones are only in the inbox that gets the replies.]',
  brings: 'nothing',
};

function isWork({ mayBeLogo }: Attached): boolean {
  return !mayBeLogo;
}
