import { thePeople, unlessAutomatic, type CalendarEventTable } from '@chalkpost/kernel/rules';
import type { InstanceEvent } from '../instances/instance-events.rules';
import type { SchemePart } from './mark-scheme.rules';

type MarkingEvent = Extract<
  InstanceEvent,
  {
    type:
      | 'MarkSchemeSet'
      | 'WorkChecked'
      | 'WorkMarked'
      | 'AnswersMarked'
      | 'MarksReleased'
      | 'RemarkingDeferred';
  }
>;

const partNames: Record<SchemePart, string> = {
  keys: 'the key',
  rubric: 'the rubric',
  maxScore: 'the maximum',
  holdMarks: 'whether marks are held',
  showsKey: 'whether students see the key',
};

/** The part of the instance's table of events that is about marking. */
export const markingEvents = {
  MarkSchemeSet: {
    upcasters: [],
    jobs: [],
    changesCalendar: false,
    label: 'Mark scheme set',
    kind: unlessAutomatic,
    history: ({ data }, say) =>
      `${say.who} set the mark scheme of ${say.it}: ${new Intl.ListFormat('en-GB').format(data.parts.map((part) => partNames[part]))}`,
    activity: null,
  },
  WorkChecked: {
    upcasters: [],
    jobs: [],
    changesCalendar: false,
    label: 'Marked automatically',
    kind: 'check-step',
    history: ({ data }, say) => `${say.it} by ${say.name(data.personId)} was checked against the mark scheme`,
    activity: null,
  },
  WorkMarked: {
    upcasters: [],
    jobs: [],
    changesCalendar: false,
    label: 'Marked by hand',
    kind: 'act',
    history: ({ data }, say) =>
      `${say.who} marked ${data.question ? `question ${data.question} of ` : ''}${say.it} by ${say.name(data.personId)}`,
    activity: null,
  },
  AnswersMarked: {
    upcasters: [],
    jobs: [],
    changesCalendar: false,
    label: 'Equal answers marked',
    kind: 'act',
    history: (_, say) => `${say.who} marked a group of equal answers to ${say.it}`,
    activity: null,
  },
  MarksReleased: {
    upcasters: [],
    jobs: ['student-mail'],
    changesCalendar: false,
    label: 'Marks released',
    kind: 'act',
    history: ({ data }, say) =>
      `${say.who} released the marks for ${say.it} to ${say.people(data.personIds)}`,
    activity: {
      wording: [
        'assignment_graded',
        'Marks released',
        ({ homework, who }) => `The marks for "${homework}" were released to ${who}`,
      ],
      about: (event) => ({ ...thePeople(event), personIds: event.data.personIds }),
    },
  },
  RemarkingDeferred: {
    upcasters: [],
    jobs: ['remark'],
    changesCalendar: false,
    label: 'Marking continued',
    kind: 'other-step',
    history: (_event, say) => `The rest of the marks for ${say.it} were queued to be worked out`,
    activity: null,
  },
} satisfies CalendarEventTable<MarkingEvent, 'student-mail' | 'remark'>;
