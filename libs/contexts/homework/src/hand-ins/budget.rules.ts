import { Refusal } from '@chalkpost/rules';
import type { Recipient, Reply, BudgetUsed } from '../recipients/recipient.rules';

/** Each hand-in and reply stays in the log for good, and every classmate's page loads it. */
const MOST_TIMES = 100;
const MOST_CHARACTERS = 1_000_000;

export function spend(
  { times, characters }: BudgetUsed = { times: 0, characters: 0 },
  text = '',
): BudgetUsed {
  return { times: times + 1, characters: characters + text.length };
}

export function refuseFurtherHandIn({ sinceReview }: Recipient): void {
  if (!isUsedUp(sinceReview)) return;
  throw new Refusal(
    'too-many-hand-ins',
    'This has been handed in too many times. Your last hand-in stands, and you can still save a draft. To hand in again, ask your teacher to send it back for a redo.',
  );
}

/** What becomes of a recipient's next reply. The first one past the budget is `noted`, so that the teacher is notified. */
export function nextReplyOutcome({ replies }: Recipient): 'kept' | 'noted' | 'left' {
  if (!isUsedUp(spentOn(replies))) return 'kept';
  return isUsedUp(spentOn(replies.slice(0, -1))) ? 'left' : 'noted';
}

function spentOn(replies: Reply[]): BudgetUsed | undefined {
  return replies.reduce<BudgetUsed | undefined>(
    (spent, { content }) => spend(spent, content?.text),
    undefined,
  );
}

function isUsedUp(spent?: BudgetUsed): boolean {
  return spent !== undefined && (spent.times >= MOST_TIMES || spent.characters >= MOST_CHARACTERS);
}
