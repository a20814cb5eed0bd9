import { library } from '../homework/library';
import type { Calendar } from './calendar';
import type { Step } from './classroom';

/** A homework plan and a weekly repeat that were set up yesterday, and begin in the days to come. */
export function runs(calendar: Calendar): Step[] {
  const at = calendar.time(-1, 10);
  const plan = {
    name: 'Algebra before the mocks',
    description: 'Three weeks that go over the term’s algebra again.',
  };
  const steps = [
    { homework: library.quadratics },
    { homework: library.lines, waitsForHandIn: true },
    { homework: library.simultaneous, daysAfterStart: 14 },
  ];
  const weekly = { weekdays: [1], startDate: calendar.date(10), endDate: calendar.date(51), dueAfterDays: 6 };
  return [
    { at, take: (classroom) => classroom.assignPlan(plan, steps, 'gcse', { startDate: calendar.date(9) }) },
    { at, take: (classroom) => classroom.repeat(library.practice, 'keyboard', weekly) },
  ];
}
