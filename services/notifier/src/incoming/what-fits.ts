import { counted, formatCount, isLongerThan, limits, type IncomingReply } from '@chalkpost/domain';
import type { Attached, ReplyBody } from '@chalkpost/incoming-mail';
import { describeSize } from '@chalkpost/mail';

export interface Kept {
  text: string;
  files: Attached[];
  brings: IncomingReply['brings'];
}

const WHOLE_MAIL = 'whole-mail.eml';

/** Where anything is left out, the mail itself is kept as a file, and the text says so. */
export function whatFits({ text, files, isWhole }: ReplyBody, source: Buffer): Kept {
  const brings = files.length > 0 ? 'files' : text === '' ? 'nothing' : 'text';
  const isLong = isLongerThan(text, limits.text);
  if (isWhole && !isLong && files.length <= limits.files) return { text, files, brings };

  const fitting = files.slice(0, limits.files - 1);
  const reasons = [
    !isWhole && 'Not all of this mail could be read.',
    isLong && `The text has more than ${formatCount(limits.text)} characters.`,
    fitting.length < files.length && `These are ${fitting.length} of its ${files.length} files.`,
  ];
  const note = `[Chalkpost: ${reasons.filter(Boolean).join(' ')} All of it is in ${WHOLE_MAIL}.]`;
  const start = [...text].slice(0, limits.text - note.length - 2).join('');
  return {
    text: start ? `${start}\n\n${note}` : note,
    files: [...fitting, { name: WHOLE_MAIL, content: source }],
    brings,
  };
}

export function tooLarge(bytes: number): Kept {
  const text = `[Chalkpost: At ${describeSize(bytes)}, this mail is too large to read. It is still in the inbox that gets the replies.]`;
  return { text, files: [], brings: 'nothing' };
}

export const tooMany: Kept = {
  text: '[Chalkpost: There have been too many replies to this homework from this student. This one and all later ones are only in the inbox that gets the replies.]',
  files: [],
  brings: 'nothing',
};

/** Half of the work must not pass for the hand-in, so the teacher decides. */
export function withoutFiles({ text, files }: Kept): Kept {
  const note = `[Chalkpost: There is no room for this mail’s ${counted(files.length, 'file')}. The whole mail is still in the inbox that gets the replies. Make room under Account & Billing, Storage.]`;
  const start = [...text].slice(0, limits.text - note.length - 2).join('');
  return { text: start ? `${start}\n\n${note}` : note, files: [], brings: 'nothing' };
}
