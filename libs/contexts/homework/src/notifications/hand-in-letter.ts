import { section } from '@chalkpost/accounts';
import { counted, formatCount } from '@chalkpost/contract';
import { oneLine, type Letter } from '@chalkpost/mail';
import { groupBy } from '@chalkpost/runtime';
import type { HandInNews } from './hand-in-queries';

type HandIns = [HandInNews, ...HandInNews[]];

const MOST_HOMEWORK = 8;
/** A whole class fits. */
const MOST_NAMES = 35;
/** A push holds 4 kB, which is enough for this many of the longest names and titles. */
const MOST_PUSHED = 2;

export function handInLetter(handIns: HandIns, publicUrl: string): Omit<Letter, 'greeting'> {
  const url = publicUrl + pathTo(handIns);
  const closing = 'To stop these mails, turn off Email Notifications in your preferences.';
  const subject = headline(handIns);
  if (handIns.length === 1)
    return {
      subject,
      lead: `${subject}.`,
      action: { label: areWorksheets(handIns) ? 'Mark the worksheet' : 'Review the work', url },
      closing,
    };

  const byHomework = [...groupBy(handIns, ({ instanceId }) => instanceId).values()];
  const sections = byHomework
    .slice(0, MOST_HOMEWORK)
    .map((own) => section(own[0].title, own.slice(0, MOST_NAMES).map(nameOf), own.length));
  const unlisted = byHomework.slice(MOST_HOMEWORK).flat().length;
  if (unlisted > 0) sections.push(section('Other homework', [counted(unlisted, 'more hand-in')], 1));
  const late = handIns.filter((handIn) => handIn.late).length;
  return {
    subject,
    lead: `You have ${counted(handIns.length, 'new hand-in')} to review${late > 0 ? `, ${formatCount(late)} of them late` : ''}.`,
    action: { label: areWorksheets(handIns) ? 'Open Inbox' : 'Open Submissions', url },
    sections,
    closing,
  };
}

export function handInPush(handIns: HandIns): { title: string; body: string; path: string } {
  const path = pathTo(handIns);
  const [first] = handIns;
  if (handIns.length === 1)
    return {
      title: oneLine(`${first.fullName} handed in${first.late ? ' late' : ''}`),
      body: oneLine(first.title),
      path,
    };
  const lines = handIns.slice(0, MOST_PUSHED).map((handIn) => `${nameOf(handIn)}: ${handIn.title}`);
  const body = section('', lines, handIns.length)
    .lines.map(({ text }) => text)
    .join('\n');
  return { title: counted(handIns.length, 'new hand-in'), body, path };
}

function headline(handIns: HandIns): string {
  const [{ instanceId, fullName, title, late }] = handIns;
  if (handIns.length === 1) return oneLine(`${fullName} handed in “${title}”${late ? ' late' : ''}`);
  const count = counted(handIns.length, 'new hand-in');
  return handIns.every((handIn) => handIn.instanceId === instanceId) ? `${count} for “${title}”` : count;
}

function nameOf({ fullName, late }: HandInNews): string {
  return late ? `${fullName} (late)` : fullName;
}

/** They are marked at the desk, question by question. */
function areWorksheets(handIns: HandIns): boolean {
  return handIns.every(({ type }) => type === 'worksheet');
}

function pathTo(handIns: HandIns): string {
  const [{ instanceId, personId }, ...others] = handIns;
  if (areWorksheets(handIns)) return others.length > 0 ? '/inbox' : `/inbox/${instanceId}?person=${personId}`;
  return others.length > 0 ? '/submissions' : `/submissions?instance=${instanceId}&person=${personId}`;
}
