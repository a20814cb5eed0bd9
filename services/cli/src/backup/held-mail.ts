import type { Settings } from '@chalkpost/config';
import { formatCount } from '@chalkpost/contract';
import type { Database, Sql } from '@chalkpost/database';
import { decideOnHeldMail, findRestore, isFromBackup, type Decision } from '@chalkpost/integrity';
import { countHeldMail, wakeHeldMail } from '@chalkpost/jobs';
import type { HeldKind } from '@chalkpost/kernel';
import { toIso } from '@chalkpost/rules';
import { withExistingStores } from '../existing-installation';
import type { Print } from '../printing';

const nouns: Record<HeldKind, string> = {
  homework: 'Homework for students',
  reminder: 'Reminders',
  notice: 'Feedback, new due dates and cancellations',
  copy: 'Copies for guardians',
  forward: 'Replies to forward to teachers',
  teacher: 'Other mail for teachers',
  push: 'Pushes for teachers',
};

const done: Record<Decision, string> = { release: 'released', discard: 'discarded' };

export async function heldMail(
  { sql: db }: Database,
  decision: Decision | undefined,
  print: Print,
): Promise<boolean> {
  const restore = await findRestore(db);
  if (!restore) {
    print('No mail is held: this installation was not restored from a backup.');
    return true;
  }
  if (!restore.finished) throw new Error('The restore was cut short. Repeat it first.');
  if (restore.decision) {
    // The command that decided may have died before it got this far.
    await wakeHeldMail(db);
    print(`No mail is held any more: it was ${done[restore.decision]}.`);
    return !decision || decision === restore.decision;
  }

  const until = restore.heldUntil ? toIso(restore.heldUntil) : 'the first start';
  print(
    `${isFromBackup(restore) ? 'The backup is of' : 'The log was put back to'} ${toIso(restore.takenAt)}. Mail that fell due before ${until} may have been sent already.`,
  );
  const counts = await countHeldMail<HeldKind>(db);
  for (const { kind, count } of counts) print(`${formatCount(count).padStart(7)}  ${nouns[kind]}`);
  if (counts.length === 0)
    print(restore.heldUntil ? 'None has been found so far.' : 'It is counted once Chalkpost has started.');
  if (!decision) {
    print(
      '"chalkpost held-mail release" sends it. "chalkpost held-mail discard" drops it, and teachers can resend.',
    );
    return true;
  }
  await decideOnHeldMail(db, decision);
  await wakeHeldMail(db);
  const decided = (await findRestore(db))?.decision ?? decision;
  print(`It is ${done[decided]}, and so is any more of it that is found.`);
  return decided === decision;
}

export function heldMailDirectly(
  settings: Settings,
  decision: Decision | undefined,
  print: Print,
): Promise<boolean> {
  return withExistingStores(settings, ({ database }) => heldMail(database, decision, print));
}

/** For the doctor. Undefined unless the operator has yet to decide. */
export async function describeHeldMail(db: Sql): Promise<string | undefined> {
  const restore = await findRestore(db);
  if (!restore || restore.decision) return undefined;
  const total = (await countHeldMail<HeldKind>(db)).reduce((sum, { count }) => sum + count, 0);
  return `${formatCount(total)} held so far, since a restore. Run "chalkpost held-mail" to release or discard it`;
}
