import { limits } from '@chalkpost/contract';
import { NotFound, Refusal } from '@chalkpost/rules';
import type { AccountEvent, SavedRubric } from '../account/account-events.rules';
import type { Account } from '../account/account-state.rules';
import { openedAccount } from '../account/account.rules';

export function saveRubric(account: Account, rubricId: string, rubric: SavedRubric): AccountEvent[] {
  const { rubrics } = openedAccount(account);
  const namesake = rubrics.find(({ name }) => name === rubric.name);
  if (namesake && listed(namesake) === listed(rubric)) return [];
  if (namesake) {
    throw new Refusal(
      'rubric-name-taken',
      `You have another saved rubric called "${rubric.name}". Choose a new name, or delete that one first.`,
    );
  }
  if (rubrics.size >= limits.savedRubrics) {
    throw new Refusal(
      'too-many-rubrics',
      `You can keep at most ${limits.savedRubrics} saved rubrics. Delete one first.`,
    );
  }
  return [{ type: 'RubricSaved', data: { rubricId }, text: { name: rubric.name, items: rubric.items } }];
}

export function deleteRubric(account: Account, rubricId: string): AccountEvent[] {
  if (!openedAccount(account).rubrics.has(rubricId)) throw new NotFound('Saved rubric');
  return [{ type: 'RubricDeleted', data: { rubricId } }];
}

/** The id of the saved rubric with this name. */
export function findRubric(account: Account, name: string): string | undefined {
  return openedAccount(account).rubrics.findKey((rubric) => rubric.name === name);
}

function listed({ items }: SavedRubric): string {
  return JSON.stringify(items.map(({ text, points }) => [text, points]));
}
