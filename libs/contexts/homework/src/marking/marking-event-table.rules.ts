import { thePeople, type CalendarEventTable } from '@chalkpost/kernel/rules';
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
    history: ({ data }, say) =>
      `The mark scheme of ${say.it} was set: ${new Intl.ListFormat('en-GB').format(data.parts.map((part) => partNames[part]))}`,
    activity: null,
  },
  WorkChecked: {
    upcasters: [],
    jobs: [],
    changesCalendar: false,
    label: 'Marked automatically',
    history: ({ data }, say) => `${say.it} by ${say.name(data.personId)} was checked against the mark scheme`,
    activity: null,
  },
  WorkMarked: {
    upcasters: [],
    jobs: [],
    changesCalendar: false,
    label: 'Marked by hand',
    history: ({ data }, say) =>
      `${data.question ? `Question ${data.question} of ` : ''}${say.it} by ${say.name(data.personId)} was marked`,
    activity: null,
  },
  AnswersMarked: {
    upcasters: [],
    jobs: [],
    changesCalendar: false,
    label: 'Equal answers marked',
    history: (_event, say) => `A group of equal answers to ${say.it} was marked`,
    activity: null,
  },
  MarksReleased: {
    upcasters: [],
    jobs: ['student-mail'],
    changesCalendar: false,
    label: 'Marks released',
    history: ({ data }, say) => `The marks for ${say.it} were released to ${say.people(data.personIds)}`,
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
    history: (_event, say) => `The rest of the marks for ${say.it} were queued to be worked out`,
    activity: null,
  },
} satisfies CalendarEventTable<MarkingEvent, 'student-mail' | 'remark'>;
