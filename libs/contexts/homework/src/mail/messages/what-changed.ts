import { describeTime } from '@chalkpost/contract';
import type { StoredFile } from '@chalkpost/files';
import { formulasAsText, type Section } from '@chalkpost/mail';
import { checklistOf, questionsOf, type AssignmentContent } from '../../assignments/assignment.rules';
import { partsThatDiffer } from '../../corrections/correct.rules';
import { describeParts } from '../../corrections/corrections.rules';
import type { MailContext } from './mail-context';
import { questionChanges } from './question-changes';

/** More than this is no help, and the whole new text follows anyway. */
const MOST_LINES = 8;
const LONGEST_LINE = 600;

/** Such as "the instructions and the due date". Empty if nothing has changed for this reader. */
export function namesOfChanges({ outdated, content }: MailContext): string {
  return outdated
    ? describeParts(partsThatDiffer(outdated.content, content), outdated.dueAt !== undefined)
    : '';
}

export function whatChanged({ outdated, content, recipient, timeZone, asTyped }: MailContext): Section[] {
  if (!outdated) return [];
  const { content: before, dueAt } = outdated;
  const isRenamed = before.title !== content.title;
  const names = (files: StoredFile[]): string[] => files.map(({ name }) => name);
  const [itemsBefore, items] = [checklistOf(before), checklistOf(content)];
  const [linesBefore, lines] = [linesIn(before, asTyped), linesIn(content, asTyped)];
  const [gone, added] = [missingFrom(lines, linesBefore), missingFrom(linesBefore, lines)];
  const isBrief = [gone, added].every(
    (some) => some.length <= MOST_LINES && some.every(({ length }) => length <= LONGEST_LINE),
  );
  const lists: [heading: string, lines: string[]][] = [
    ['The due date was', dueAt === undefined ? [] : [describeTime(dueAt, timeZone)]],
    ['The due date is now', dueAt === undefined ? [] : [describeTime(recipient.dueAt, timeZone)]],
    ['The title was', isRenamed ? [before.title] : []],
    ['The instructions no longer say', isBrief ? gone : []],
    ['The instructions now say', isBrief ? added : []],
    ['Taken off the checklist', missingFrom(items, itemsBefore)],
    ['Added to the checklist', missingFrom(itemsBefore, items)],
    ...questionChanges(questionsOf(before), questionsOf(content)),
    ['Files that no longer count', names(filesAdded(content, before))],
    ['New files', names(filesAdded(before, content))],
  ];
  return lists
    .filter(([, texts]) => texts.length > 0)
    .map(([heading, texts]) => ({ heading, lines: texts.map((text) => ({ text })) }));
}

export function filesAdded(before: AssignmentContent, after: AssignmentContent): StoredFile[] {
  return after.attachments.filter(({ id }) => !before.attachments.some((file) => file.id === id));
}

function linesIn({ instructions }: AssignmentContent, asTyped = false): string[] {
  return (asTyped ? instructions : formulasAsText(instructions))
    .split(/\r\n?|\n/)
    .map((line) => line.trim().replace(/^[-*] +/, ''))
    .filter(Boolean);
}

function missingFrom(these: string[], all: string[]): string[] {
  const known = new Set(these);
  return all.filter((line) => !known.has(line));
}
