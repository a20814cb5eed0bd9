import { counted, isLongerThan, limits } from '@chalkpost/contract';
import { changeOf, nameKey, type PlannedClass } from './class-choices';
import { someNames } from './wording';

export interface YearReview {
  /** What will happen to each class that changes. */
  steps: { groupId: string; text: string }[];
  /** Allowed, but seldom meant. */
  warnings: string[];
  /** Why a class's choice cannot be sent, by group id. */
  faults: Map<string, string>;
}

export function reviewYear(classes: PlannedClass[]): YearReview {
  const byId = new Map(classes.map((one) => [one.groupId, one]));
  const review: YearReview = { steps: [], warnings: sharedNames(classes), faults: new Map() };

  for (const own of classes.filter(changeOf)) {
    const target = own.choice.action === 'move' ? byId.get(own.choice.toGroupId) : undefined;
    const fault = faultOf(own, target);
    if (fault) {
      review.faults.set(own.groupId, fault);
      continue;
    }
    const isRefilled = classes.some((one) => changeOf(one)?.moveToGroupId === own.groupId);
    review.steps.push({ groupId: own.groupId, text: stepOf(own, target, isRefilled) });
    if (target && own.memberCount > 0 && keepsStudents(target))
      review.warnings.push(
        `The students of ${own.name} will join the ${students(target)} staying in ${target.name}.`,
      );
  }
  return review;
}

function faultOf({ choice }: PlannedClass, target?: PlannedClass): string | undefined {
  if (choice.action === 'rename' && !choice.name.trim()) return 'Group name is required';
  if (choice.action === 'rename' && isLongerThan(choice.name.trim(), limits.name))
    return `A name can have at most ${limits.name} characters`;
  if (choice.action !== 'move') return undefined;
  if (!target) return 'Choose the class that they move to';
  return changeOf(target)?.archive
    ? `${target.name} is being archived, so nobody can move into it`
    : undefined;
}

function stepOf(own: PlannedClass, target: PlannedClass | undefined, isRefilled: boolean): string {
  const { name, memberCount, choice } = own;
  const leavers = `Its ${students(own)} will be archived, except for any who end up in another class.`;
  if (choice.action === 'move' && target) {
    const to =
      finalName(target) === target.name ? target.name : `${target.name} (renamed ${finalName(target)})`;
    const after = choice.archiveClass ? 'archived' : isRefilled ? 'kept' : 'kept, empty';
    return `${students(own)} will move from ${name} to ${to}. ${name} will be ${after}.`;
  }
  if (choice.action === 'archive') {
    const members = choice.archiveStudents ? leavers : `Its ${students(own)} will stay in People.`;
    return `${name} will be archived.${memberCount > 0 ? ` ${members}` : ''}`;
  }
  if (choice.action === 'intake') return `${name} will be kept for the next intake. ${leavers}`;
  return `${name} will be renamed ${finalName(own)}.`;
}

/** Names that were shared already are the teacher's own business. */
function sharedNames(classes: PlannedClass[]): string[] {
  const byName = new Map<string, PlannedClass[]>();
  for (const one of classes.filter((one) => !changeOf(one)?.archive && finalName(one))) {
    const key = nameKey(finalName(one));
    byName.set(key, [...(byName.get(key) ?? []), one]);
  }
  return [...byName.values()].flatMap((namesakes) => {
    const renamed = namesakes.find((one) => finalName(one) !== one.name);
    if (!renamed || namesakes.length < 2) return [];
    const names = someNames(namesakes.map(({ name }) => name));
    return `${names} will ${namesakes.length > 2 ? 'all' : 'both'} be called ${finalName(renamed)}.`;
  });
}

function keepsStudents({ choice: { action }, memberCount }: PlannedClass): boolean {
  return memberCount > 0 && (action === 'keep' || action === 'rename');
}

function finalName(own: PlannedClass): string {
  return changeOf(own)?.name ?? own.name;
}

function students({ memberCount }: PlannedClass): string {
  return counted(memberCount, 'student');
}
