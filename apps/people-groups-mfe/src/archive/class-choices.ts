import { nextName } from './next-name';
import type { ClassChange, SchoolClass } from './requests';

/** What the teacher has chosen for one class. `intake` archives its students and keeps the class. */
export type ClassChoice =
  | { action: 'keep' }
  | { action: 'rename'; name: string }
  | { action: 'move'; toGroupId: string; archiveClass: boolean }
  | { action: 'archive'; archiveStudents: boolean }
  | { action: 'intake' };

export type Action = ClassChoice['action'];

/** By group id. A class with no entry is kept. */
export type Choices = Partial<Record<string, ClassChoice>>;

export type PlannedClass = SchoolClass & { choice: ClassChoice };

export function withChoices(classes: SchoolClass[], choices: Choices): PlannedClass[] {
  return classes.map((one) => ({ ...one, choice: choices[one.groupId] ?? { action: 'keep' } }));
}

/** The choice that an action starts as, with the next name or the class of that name suggested. */
export function suggested(action: Action, own: SchoolClass, classes: SchoolClass[]): ClassChoice {
  const name = nextName(own.name);
  switch (action) {
    case 'rename':
      return { action, name };
    case 'move': {
      const next = classes.find((one) => one.groupId !== own.groupId && nameKey(one.name) === nameKey(name));
      return { action, toGroupId: next?.groupId ?? '', archiveClass: false };
    }
    case 'archive':
      return { action, archiveStudents: false };
    default:
      return { action };
  }
}

/** Nothing, for a class that stays as it is. */
export function changeOf({ groupId, name, choice }: PlannedClass): ClassChange | undefined {
  switch (choice.action) {
    case 'keep':
      return undefined;
    case 'rename':
      return choice.name.trim() === name ? undefined : { groupId, name: choice.name.trim() };
    case 'move':
      return { groupId, moveToGroupId: choice.toGroupId, ...(choice.archiveClass && { archive: true }) };
    case 'archive':
      return { groupId, archive: true, ...(choice.archiveStudents && { archivePeople: true }) };
    case 'intake':
      return { groupId, archivePeople: true };
  }
}

/**
 * The choices that still hold once the classes have been reloaded. If a class with a choice has changed,
 * another tab may have started the year already. Every choice that moves or archives students is then
 * dropped, since a class that was refilled can look the same as before.
 */
export function stillValid(before: PlannedClass[], after: SchoolClass[]): Choices {
  const now = new Map(after.map((one) => [one.groupId, one]));
  const isSame = ({ groupId, name, memberCount }: SchoolClass) =>
    now.get(groupId)?.name === name && now.get(groupId)?.memberCount === memberCount;
  const chosen = before.filter(({ choice }) => choice.action !== 'keep');
  const targets = new Set(chosen.map((one) => changeOf(one)?.moveToGroupId));
  const untouched = [...chosen, ...before.filter(({ groupId }) => targets.has(groupId))].every(isSame);
  const kept = chosen.filter((one) => {
    const change = changeOf(one);
    return untouched || (isSame(one) && change?.moveToGroupId === undefined && !change?.archivePeople);
  });
  return Object.fromEntries(kept.map(({ groupId, choice }) => [groupId, choice]));
}

export function nameKey(name: string): string {
  return name.trim().replace(/\s+/g, ' ').toLowerCase();
}
