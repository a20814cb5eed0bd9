import { Settings } from '@chalkpost/config';
import { contexts } from '@chalkpost/contexts';
import { Database } from '@chalkpost/database';
import { host } from '@chalkpost/host';
import { MailRateLimiter } from '@chalkpost/mail';
import { notifier } from '@chalkpost/notifier';
import { Clock } from '@chalkpost/runtime';
import { freePort, gate, until } from '@chalkpost/testing';
import { describeEmbedded, describeOnServer } from '../support/installation';

describeEmbedded('a large sending', (chalkpost) => {
  it('holds up neither a sign-in mail nor another teacher’s class', async () => {
    const { mail } = chalkpost;
    const big = await chalkpost.signUp();
    const many = await big.addClass(150);
    const answered = gate();
    mail.beforeAccepting = ({ subject }) => (subject.startsWith('Homework') ? answered.opened : undefined);
    await big.send({ groupId: many.groupId });
    await until('every connection is busy', () => mail.received.length === 6);

    const small = await chalkpost.signUp();
    const few = await small.addClass(10);
    await small.send({ groupId: few.groupId });
    await until(
      'it is planned',
      async () => (await chalkpost.sql(`select from due_work where key like 'mail %'`)).length === 160,
    );
    answered.open();
    await chalkpost.settle();
    const lastOfFew = Math.max(...few.students.map(({ email }) => mail.received.indexOf(mail.to(email)[0])));
    // The 20 in hand, then turn and turn about, with room for five connections to overtake each other.
    expect(lastOfFew).toBeLessThan(70);
    expect(mail.received).toHaveLength(162);
  });

  it('that the server is slow to confirm is sent once, and holds up nobody else', async () => {
    const { mail, clock } = chalkpost;
    const [slow, alsoSlow, quick] = [
      await chalkpost.signUp(),
      await chalkpost.signUp(),
      await chalkpost.signUp(),
    ];
    const classes = [await slow.addClass(30), await alsoSlow.addClass(3), await quick.addClass(3)];
    const counts = () =>
      classes.map(({ students }) => students.flatMap(({ email }) => mail.to(email)).length);
    const confirmed = gate();
    mail.beforeAccepting = ({ recipients }) =>
      classes[2].students.some(({ email }) => email === recipients[0]) ? undefined : confirmed.opened;
    for (const [index, teacher] of [slow, alsoSlow, quick].entries()) {
      await teacher.send({ groupId: classes[index].groupId });
      await until('their mail has set off', () => counts()[index] === [5, 1, 3][index]);
      clock.set(clock.now() + 6_000);
    }
    expect(counts()).toEqual([5, 1, 3]);
    confirmed.open();
    await chalkpost.settle();
    expect(counts()).toEqual([30, 3, 3]);
  });
});

describeOnServer(
  'MAIL_PER_MINUTE',
  (chalkpost) => {
    it('holds across notifiers, and lets sign-in mail go first', async () => {
      const { mail, clock } = chalkpost;
      const second = await host(
        contexts,
        [notifier(contexts)],
        new Settings({ ...chalkpost.variables, PORT: String(await freePort()) }),
        clock,
      );
      try {
        const teacher = await chalkpost.signUp();
        const { groupId, students } = await teacher.addClass(8);
        const slot = async () => (await chalkpost.sql('select last_slot from mail_pace'))[0].lastSlot;
        const start = await slot();
        const minutes = [];
        mail.beforeAccepting = () => void minutes.push(Math.floor((clock.now() - start) / 60_000));
        const reached = () => students.filter(({ email }) => mail.to(email).length > 0).length;
        const nextMinute = async () => {
          const before = await slot();
          clock.set(clock.now() + 61_000);
          await until('its slot is taken', async () => (await slot()) > before || reached() === 8);
        };
        await teacher.send({ groupId });
        await until(
          'both notifiers wait',
          async () =>
            (await chalkpost.sql('select distinct lease from due_work where lease is not null')).length === 2,
        );
        for (let count = 0; count < 3; count++) await nextMinute();

        const booked = await slot();
        await teacher.ok('POST', '/api/auth/request-password-reset', { email: teacher.email });
        await until('it has its slot', async () => (await slot()) > booked);
        clock.set(await slot());
        expect((await mail.waitFor(teacher.email, 2)).subject).toMatch(/Reset/);
        expect(reached()).toBeLessThanOrEqual(3);

        while (reached() < 8) await nextMinute();
        expect(minutes.filter((minute, earlier) => minute <= earlier)).toEqual([]);
      } finally {
        await second.stop();
      }
    });

    it('gives a slot to one of many who ask at once', async () => {
      const clock = Object.assign(new Clock(), { now: () => 5e12 });
      const pace = await MailRateLimiter.open(chalkpost.part(Database).sql, clock, 60);
      const answers = await Promise.all(Array.from({ length: 20 }, () => pace.tryTake()));
      expect(answers.filter((freeAt) => freeAt === undefined)).toHaveLength(1);
    });

    it('gives no slot to a request that was held up while a later one was booked', async () => {
      const open = (now) =>
        MailRateLimiter.open(chalkpost.part(Database).sql, Object.assign(new Clock(), { now }), 60);
      const later = 6e12;
      expect(await (await open(() => later)).tryTake()).toBeUndefined();

      const readings = [later - 120_000];
      const heldUp = await open(() => readings.shift() ?? later);
      expect(await heldUp.tryTake()).toBe(later + heldUp.interval);
    });
  },
  { MAIL_PER_MINUTE: '1' },
);
