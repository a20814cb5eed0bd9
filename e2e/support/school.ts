import { Streams, systemOrigin } from '@chalkpost/event-store';
import { handIn } from '@chalkpost/testing';

export const MINUTE = 60_000;

/** Steps for the tests of what a teacher is told. */
export function school(chalkpost) {
  const wait = (minutes) => chalkpost.travelTo(chalkpost.clock.now() + minutes * MINUTE);

  /** Sends homework to a new group, each of whom gets a `handIn`. */
  async function assign(teacher, names, title = 'Fractions', terms = {}) {
    const { groupId, students } = await teacher.addClass(names);
    const id = await teacher.send({
      groupId,
      quick: { title, instructions: 'Do it.' },
      remindersEnabled: false,
      ...terms,
    });
    await chalkpost.settle();
    const act =
      (student) =>
      async (answer = 'Done') =>
        handIn((await chalkpost.mail.waitFor(student.email)).link, answer);
    return [id, ...students.map((student) => ({ ...student, handIn: act(student) }))];
  }

  async function append(teacher, kind, id, event) {
    const { id: teacherId } = await teacher.get('/profile');
    const origin = systemOrigin({ teacher: teacherId, correlationId: 'test', causationId: 'test' });
    await chalkpost.part(Streams).execute(kind, id ?? teacherId, origin, () => [event]);
  }

  async function loseAllThatIsDerived() {
    await chalkpost.settle();
    await chalkpost.sql(`comment on schema reads is 'from an older release'`);
    await chalkpost.sql('delete from due_work');
    await chalkpost.sql(`update notifier_checkpoint set position = ''`);
    await chalkpost.restart();
    await chalkpost.settle();
  }

  const mailOf = (kind) => (teacher) =>
    chalkpost.mail.to(teacher.email).filter(({ messageId }) => messageId.includes(`.${kind}@`));
  const tasksOf = async (teacher) =>
    chalkpost.sql(`select key from due_work where teacher = '${(await teacher.get('/profile')).id}'`);
  return {
    wait,
    assign,
    append,
    loseAllThatIsDerived,
    tasksOf,
    bundles: mailOf('hand-ins'),
    reports: mailOf('weekly-report'),
  };
}

export const listed = ({ text }) => text.match(/(?<=^- ).*/gm);
