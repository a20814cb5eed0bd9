import type { Answer } from '../homework/homework';
import type { Calendar } from './calendar';
import { chance } from './chance';
import type { Step } from './classroom';
import type { DemoInstance } from './instances';
import { membersOf, students, type Name } from './roster';

const SLIPPING_FROM = -45;
/** Steps that share a time are much quicker, and nobody looks at the minutes of older hand-ins and reviews. */
const ONE_BY_ONE_FROM = -7;

/** The usual life of an instance: it goes out, students hand in as is their habit, and the tutor marks. */
export function routineOf(instance: DemoInstance, calendar: Calendar): Step[] {
  const { homework, sent, due, except, toReview = {} } = instance;
  const isOver = due !== 'soon' && due < 0 && homework.answers.length > 0;
  const marked = isOver ? recipientsOf(instance).filter((name) => !except?.includes(name)) : [];
  const terms = {
    dueDate: due === 'soon' ? calendar.soon() : calendar.date(due),
    scheduledSendDate: sent > 0 ? calendar.date(sent) : undefined,
    remindersEnabled: true,
    reminderFrequencyDays: sent > -14 ? 3 : 7,
  };
  return [
    {
      at: calendar.time(sent > 0 ? -2 : sent, 16 + 3 * chance(homework.title, sent)),
      take: (classroom) => classroom.send(instance, terms),
    },
    ...marked.flatMap((name, place) => handInAndReview(name, place, instance, Number(due), calendar)),
    ...(Object.entries(toReview) as [Name, number][]).map(([name, hours]): Step => ({
      at: calendar.wakingHoursAgo(hours),
      take: (classroom) => classroom.handIn(name, instance, answerOf(name, instance)),
    })),
  ];
}

function handInAndReview(
  name: Name,
  place: number,
  instance: DemoInstance,
  due: number,
  calendar: Calendar,
): Step[] {
  const answer = answerOf(name, instance);
  const day = dayOfHandIn(name, instance, due);
  const isRecent = due > ONE_BY_ONE_FROM;
  return [
    {
      at: calendar.time(
        day,
        15.5 + 6 * (isRecent ? chance('hour', name, instance.sent) : chance('hour', day)),
      ),
      take: (classroom) => classroom.handIn(name, instance, answer),
    },
    {
      at: calendar.time(Math.max(day, due) + 1, 10 + (isRecent ? place / 15 : 0)),
      take: (classroom) => classroom.review(name, instance, answer),
    },
  ];
}

function dayOfHandIn(name: Name, { sent }: DemoInstance, due: number): number {
  const { habit } = students[name];
  const luck = chance('day', name, sent);
  if (habit === 'slipping' && sent > SLIPPING_FROM) return due + 2 + Math.floor(luck * 3);
  if (habit) return luck < 0.25 ? due + 1 : due;
  return sent + 1 + Math.floor(luck ** 2 * (due - sent - 1));
}

/** The stronger the student, the better the answer, give or take. Where there is one each, none is used twice. */
export function answerOf(name: Name, instance: DemoInstance): Answer {
  const { answers, title } = instance.homework;
  const recipients = recipientsOf(instance);
  const place = recipients.indexOf(name);
  const standing = (place + 4 * chance('form', name, title, instance.sent)) / (recipients.length + 4);
  const answer = answers[answers.length >= recipients.length ? place : Math.floor(standing * answers.length)];
  if (!answer) throw new Error(`${name} has no answer to "${title}"`);
  return answer;
}

function recipientsOf({ to, sent }: DemoInstance): Name[] {
  if ('people' in to) return to.people;
  return to.groups.flatMap(membersOf).filter((name) => (students[name].joins ?? -Infinity) < sent);
}
