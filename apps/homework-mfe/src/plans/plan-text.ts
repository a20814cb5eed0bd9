import type { HomeworkPlan, NewPlan } from '@chalkpost/api-client';
import { DEFAULT_DAYS_TO_DO, limits } from '@chalkpost/contract';

export interface Timing {
  /** Kept while the item waits, for when it no longer does. */
  daysAfterStart: number;
  waitsForHandIn: boolean;
  dueAfterDays: number;
}

export interface PlanItem extends Timing {
  assignmentId: string;
  title: string;
}

/** A plan as its form holds it. */
export interface PlanText {
  name: string;
  description: string;
  items: PlanItem[];
}

export function planText(plan: HomeworkPlan | undefined): PlanText {
  const items = plan?.steps.map(
    ({ assignmentId, title, daysAfterStart, waitsForHandIn, dueAfterDays }, place) => ({
      assignmentId,
      title,
      daysAfterStart: daysAfterStart ?? timingAt(place).daysAfterStart,
      waitsForHandIn,
      dueAfterDays,
    }),
  );
  return { name: plan?.name ?? '', description: plan?.description ?? '', items: items ?? [] };
}

export function planRequest({ name, description, items }: PlanText): NewPlan {
  return { name: name.trim(), description: description.trim() || null, steps: stepsOf(items) };
}

export function stepsOf(items: PlanItem[]): NewPlan['steps'] {
  return items.map(({ assignmentId, daysAfterStart, waitsForHandIn, dueAfterDays }) => ({
    assignmentId,
    dueAfterDays,
    ...(waitsForHandIn ? { waitsForHandIn } : { daysAfterStart }),
  }));
}

/** A new item is sent a week after the start for each one before it. */
export function timingAt(place: number): Timing {
  return {
    daysAfterStart: Math.min(7 * place, limits.runDays),
    waitsForHandIn: false,
    dueAfterDays: DEFAULT_DAYS_TO_DO,
  };
}

export function isPossible({ daysAfterStart, waitsForHandIn, dueAfterDays }: Timing): boolean {
  return dueAfterDays <= limits.runDays && (waitsForHandIn || daysAfterStart <= limits.runDays);
}

/** The homework changes places and the days stay, so that a new order is also the order in which it is sent. */
export function swapped(items: PlanItem[], one: number, other: number): PlanItem[] {
  return items.map((item, place) => {
    const arriving = items[place === one ? other : place === other ? one : place] ?? item;
    return { ...arriving, daysAfterStart: item.daysAfterStart, waitsForHandIn: item.waitsForHandIn };
  });
}

/** Whichever comes first has nothing to wait for, and takes the day of the one that it waited for. */
export function without(items: PlanItem[], place: number): PlanItem[] {
  const [first, second, ...rest] = items;
  if (place === 0 && first && second?.waitsForHandIn)
    return [{ ...second, daysAfterStart: first.daysAfterStart, waitsForHandIn: false }, ...rest];
  return items.filter((_, other) => other !== place);
}
