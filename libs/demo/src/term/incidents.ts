import { answer } from '../homework/homework';
import type { Calendar } from './calendar';
import type { Step } from './classroom';
import { instances } from './instances';

const { pastPaper, museum, simultaneous, circuits, fractionQuiz } = instances;

const withoutWorking = answer(
  '1. 7, 3\n2. 4, 2\n3. 2 and 3',
  undefined,
  'These are right, but in the exam most of the marks are for the method. Please send them again with your working.',
);

/** What breaks the routine. */
export function incidents(calendar: Calendar): Step[] {
  const on = (day: number, hours: number, take: Step['take']): Step => ({
    at: calendar.time(day, hours),
    take,
  });
  return [
    on(-62, 9.5, (classroom) => classroom.archive('catchUp')),
    on(-31, 18.2, (classroom) => classroom.act(pastPaper, 'mark-done')),
    on(-14, 9.4, (classroom) => classroom.act(museum, 'cancel', { notify: true })),
    on(-13, 20.7, (classroom) => classroom.unsubscribe('jake')),
    on(-6, 12.3, (classroom) =>
      classroom.actOn('grace', simultaneous, 'extend', { dueDate: calendar.date(3) }),
    ),
    on(-4, 21.8, (classroom) => classroom.handIn('joao', simultaneous, withoutWorking)),
    on(-3, 10.9, (classroom) =>
      classroom.actOn('joao', simultaneous, 'review', {
        feedback: withoutWorking.feedback,
        redo: true,
        dueDate: calendar.date(3),
      }),
    ),
    on(-3, 17.1, (classroom) => classroom.actOn('siobhan', circuits, 'mark-done')),
    on(-2, 18.4, (classroom) => classroom.act(fractionQuiz, 'release', { showKey: true })),
    on(-1, 9.2, (classroom) => classroom.actOn('tyler', simultaneous, 'remind')),
  ];
}
