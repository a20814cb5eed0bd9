import { until } from '@chalkpost/testing';
import { describeEmbedded } from '../support/installation';
import { school } from '../support/school';
import { aTerm } from '../support/term';

describeEmbedded('a clock that is wrong for a while', (chalkpost) => {
  const term = aTerm(chalkpost);
  const kindsFor = ({ email }) => chalkpost.mail.to(email).map(({ subject }) => subject.split(' ')[0]);
  const sendDue = (day) => term.ada.send({ personId: term.mia.id, dueDate: term.date(day) });
  const isPlanned = (id) =>
    until(
      'it is planned again',
      async () =>
        (
          await chalkpost.sql(
            `select from due_work where key like 'mail ${id}%' and due_at < ${Date.parse(term.utc('03-06T00:00'))}`,
          )
        ).length > 0,
    );

  afterEach(() => (chalkpost.clock.settlingTime = 0));

  it.each([
    ['while Chalkpost runs', () => term.goTo('03-01T10:05')],
    [
      'across a restart',
      async () => {
        await chalkpost.stop();
        chalkpost.clock.set(term.utc('03-01T10:05'));
        await chalkpost.restart();
      },
    ],
  ])('costs no reminder if it is 30 days ahead, and is put right %s', async (_, putRight) => {
    const id = await sendDue('03-06');
    await term.goTo('03-31T10:00');
    await putRight();
    await isPlanned(id);
    for (const time of ['03-04T10:10', '03-07T10:00']) await term.goTo(time);
    expect(kindsFor(term.mia)).toEqual(['Homework', 'Reminder', 'Overdue']);
  });

  it('is not silenced by the mail that it dated in the future', async () => {
    const { reports } = school(chalkpost);
    const id = await sendDue('03-25');
    await term.goTo('03-31T10:00');
    expect([kindsFor(term.mia), reports(term.ada).length]).toEqual([['Homework', 'Overdue'], 1]);
    await term.goTo('03-01T10:05');
    await isPlanned(id);
    for (const time of ['03-04T10:10', '03-08T08:30']) await term.goTo(time);
    expect(kindsFor(term.mia).slice(2)).toEqual(['Reminder', 'Reminder']);
    expect(reports(term.ada)).toHaveLength(2);
  });

  it('sends and skips nothing for a jump that is undone within a minute, and believes one that lasts', async () => {
    const runId = await term.assign(await term.plan({}, {}, {}, {}));
    await chalkpost.settle();
    chalkpost.clock.settlingTime = 60_000;
    const jump = async () => {
      chalkpost.clock.set(term.utc('03-31T10:00'));
      await until(
        'the run waits',
        async () =>
          (
            await chalkpost.sql(
              `select from due_work where key = 'run ${runId}' and leased_until > 0 and lease is null`,
            )
          ).length > 0,
      );
    };
    await jump();
    chalkpost.clock.set(term.utc('03-01T10:05'));
    await until(
      'it is looked at again',
      async () => (await chalkpost.sql(`select from due_work where leased_until > 0`)).length === 0,
    );
    await term.goTo('03-08T09:00');
    expect(term.titlesFor(term.mia)).toEqual(['One']);

    await jump();
    chalkpost.clock.set(term.utc('03-31T10:02'));
    await chalkpost.settle();
    expect(term.titlesFor(term.mia)).toEqual(['One', 'Four']);
  });
});

describeEmbedded(
  'a clock that is set an hour back',
  (chalkpost) => {
    it('stops no mail at MAIL_PER_MINUTE', async () => {
      const teacher = await chalkpost.signUp();
      const { groupId, students } = await teacher.addClass(6);
      await teacher.send({ groupId });
      await until('the first has left', () =>
        students.some(({ email }) => chalkpost.mail.to(email).length > 0),
      );
      chalkpost.clock.set(chalkpost.clock.now() - 60 * 60_000);
      await teacher.ok('POST', '/api/auth/request-password-reset', { email: teacher.email });
      expect((await chalkpost.mail.waitFor(teacher.email, 2)).subject).toMatch(/Reset/);
      for (const { email } of students)
        expect((await chalkpost.mail.waitFor(email)).subject).toMatch(/^Homework/);
    });
  },
  { MAIL_PER_MINUTE: '120' },
);
