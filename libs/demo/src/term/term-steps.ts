import { groupBy } from '@chalkpost/runtime';
import { WEEKS, type Calendar } from './calendar';
import type { Step } from './classroom';
import { incidents } from './incidents';
import { instances } from './instances';
import { groups, names, savedComments, students, type GroupKey } from './roster';
import { routineOf } from './routine';
import { runs } from './runs';

const FIRST_DAY = -7 * WEEKS;

/** All that happens in the term, in order of time. Steps that share a time do not depend on each other. */
export function termSteps(calendar: Calendar): Map<number, Step[]> {
  const steps = [
    ...settingUp(calendar),
    ...Object.values(instances).flatMap((instance) => routineOf(instance, calendar)),
    ...incidents(calendar),
    ...runs(calendar),
  ];
  return groupBy(
    steps.sort((one, other) => one.at - other.at),
    ({ at }) => at,
  );
}

function settingUp(calendar: Calendar): Step[] {
  const at = calendar.start;
  return [
    { at, take: ({ site }) => site.command('PATCH', '/preferences', { betaFeatures: true }) },
    ...(Object.keys(groups) as GroupKey[]).map((group): Step => ({
      at,
      take: (classroom) => classroom.createGroup(group),
    })),
    ...savedComments.map((text): Step => ({
      at,
      take: ({ site }) => site.command('POST', '/saved-comments', { text }),
    })),
    ...names.map((name): Step => ({
      at: calendar.time(students[name].joins ?? FIRST_DAY, 11),
      take: (classroom) => classroom.addPerson(name),
    })),
  ];
}
