import { DateTime } from 'luxon';

const ZONE = 'Europe/Helsinki';
/** Years whose calendar is that of 2027: 1 March is a Monday, and the clocks go forward on 28 March. */
const years = Array.from({ length: 300 }, (_, n) => 2027 + n).filter(
  (year) => DateTime.utc(year, 3, 1).weekday === 1,
);

/** Gives each test a teacher in Helsinki, on 1 March of a year of its own, with Mia and Leo in a group and four assignments. */
export function aTerm(chalkpost) {
  const unused = [...years];
  let year;
  const term = {
    date: (day) => `${year}-${day}`,
    utc: (time) => DateTime.fromISO(`${year}-${time}`, { zone: ZONE }).toUTC().toISO(),
    goTo: (time) => chalkpost.travelTo(term.utc(time)),
    plan: (...steps) =>
      term.ada.create('/plans', {
        name: 'Term',
        steps: steps.map((step, place) => ({ assignmentId: term.assignmentIds[place], ...step })),
      }),
    start: () => ({ groupId: term.groupId, startDate: term.date('03-08'), remindersEnabled: false }),
    assign: (planId, given) => term.ada.create(`/plans/${planId}/assign`, { ...term.start(), ...given }),
    repeat: (given) =>
      term.ada.create('/repeats', {
        ...term.start(),
        assignmentId: term.assignmentIds[0],
        endDate: term.date('04-05'),
        ...given,
      }),
    titlesFor: ({ email }) =>
      chalkpost.mail.to(email).map(({ subject }) => /One|Two|Deux|Three|Four/.exec(subject)[0]),
    lastLinkOf: ({ email }) => chalkpost.mail.to(email).at(-1).link,
    datesOf: async (runId) =>
      (await term.ada.get(`/runs/${runId}`)).steps.map(({ sendDate }) => sendDate?.slice(5)),
    async grid(runId) {
      const rows = await term.ada.list(`/runs/${runId}/progress`);
      return Object.fromEntries(
        rows.map(({ fullName, steps }) => [fullName, steps.map(({ step, status }) => `${step} ${status}`)]),
      );
    },
  };

  beforeEach(async () => {
    year = unused.shift();
    await term.goTo('03-01T10:00');
    const ada = await chalkpost.signUp({ timeZone: ZONE });
    const { groupId, students } = await ada.addClass(['Mia', 'Leo']);
    const assignmentIds = await Promise.all(
      ['One', 'Two', 'Three', 'Four'].map((title) =>
        ada.create('/assignments', { title, instructions: 'Do it.' }),
      ),
    );
    Object.assign(term, { ada, groupId, assignmentIds, mia: students[0], leo: students[1] });
  });
  return term;
}
