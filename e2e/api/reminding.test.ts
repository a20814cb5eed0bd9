import { gate, handIn, until } from '@chalkpost/testing';
import { describeEmbedded } from '../support/installation';

describeEmbedded(
  'reminders',
  (chalkpost) => {
    let teacher;
    const subjectsFor = ({ email }) => chalkpost.mail.to(email).map(({ subject }) => subject.split(' ')[0]);
    const recipientsOf = (id) => teacher.list(`/instances/${id}/recipients`);

    beforeEach(async () => {
      chalkpost.mail.beforeAccepting = undefined;
      await chalkpost.travelTo('2027-03-01T10:00Z');
      teacher = await chalkpost.signUp();
    });

    async function sendTo(names, terms) {
      const { groupId, students } = await teacher.addClass(names);
      const id = await teacher.send({ groupId, dueDate: '2027-03-05T16:00', ...terms });
      await chalkpost.settle();
      return { id, groupId, students };
    }

    /** Has the day's reminders fall due behind a message that holds the only connection, and lets them go after `meanwhile`. */
    async function whileRemindersAreQueued(meanwhile) {
      const blocker = await teacher.addPerson('Blocker');
      const answered = gate();
      chalkpost.mail.beforeAccepting = () => answered.opened;
      await teacher.send({ personId: blocker.id, remindersEnabled: false });
      await chalkpost.mail.waitFor(blocker.email);
      chalkpost.clock.set('2027-03-04T10:05Z');
      // The message is slow by now, so the teacher's other mail waits in the queue and not in the worker's hands.
      const due = `select from due_work where key like 'mail %' and due_at <= ${chalkpost.clock.now()}`;
      await until('they are due', async () => (await chalkpost.sql(due)).length > 2);
      await meanwhile();
      answered.open();
      await chalkpost.settle();
    }

    it('scenario 5: spare someone who hands in after theirs is queued', async () => {
      const [ann, bob] = (await sendTo(['Ann', 'Bob'])).students;
      await whileRemindersAreQueued(() => handIn(chalkpost.mail.to(ann.email)[0].link, 'Done'));
      expect([ann, bob].map(subjectsFor)).toEqual([['Homework'], ['Homework', 'Reminder']]);
    });

    it('scenario 7: stop for someone let off, deleted or removed after theirs is queued', async () => {
      const { id, groupId, students } = await sendTo(['Ann', 'Bob', 'Cy', 'Di']);
      const [ann, bob, cy] = students;
      await whileRemindersAreQueued(async () => {
        await teacher.ok('POST', `/instances/${id}/recipients/${ann.id}/cancel`);
        await teacher.ok('DELETE', `/people/${bob.id}`);
        await teacher.ok('DELETE', `/groups/${groupId}/members/${cy.id}`);
      });
      expect(students.map((student) => subjectsFor(student).length)).toEqual([1, 1, 1, 2]);
    });

    it('scenario 6: follow one student’s extension, of which the others hear nothing', async () => {
      const { id, students } = await sendTo(['Ann', 'Bob']);
      const [ann, bob] = students;
      await chalkpost.travelTo('2027-03-04T12:00Z');
      await teacher.ok('POST', `/instances/${id}/recipients/${ann.id}/extend`, {
        dueDate: '2027-03-08T16:00',
      });
      await chalkpost.settle();
      expect([ann, bob].map(subjectsFor)).toEqual([
        ['Homework', 'Reminder', 'More'],
        ['Homework', 'Reminder'],
      ]);
      expect((await recipientsOf(id)).map(({ nextReminderAt }) => nextReminderAt.slice(0, 16))).toEqual([
        '2027-03-07T10:00',
        '2027-03-05T16:00',
      ]);
      expect((await teacher.get(`/instances/${id}`)).nextReminderAt).toMatch(/^2027-03-05T16:00/);

      await chalkpost.travelTo('2027-03-05T17:00Z');
      expect((await recipientsOf(id)).map(({ status }) => status)).toEqual(['sent', 'overdue']);
      for (const time of ['2027-03-07T11:00Z', '2027-03-08T17:00Z']) await chalkpost.travelTo(time);
      expect(subjectsFor(ann).slice(3)).toEqual(['Reminder', 'Overdue']);
      expect(chalkpost.mail.to(ann.email)[3].text).toContain('Due Monday, 8 March 2027 at 16:00');
      expect(subjectsFor(bob)).toEqual(['Homework', 'Reminder', 'Overdue']);
    });

    it('scenario 9: come once after four days off, in the daytime, with words that are true then', async () => {
      const [ann] = (await sendTo(['Ann'], { reminderFrequencyDays: 1, dueDate: '2027-03-20' })).students;
      const [bob] = (await sendTo(['Bob'], { reminderFrequencyDays: 1, dueDate: '2027-03-04' })).students;
      await chalkpost.stop();
      chalkpost.clock.set('2027-03-06T02:00Z');
      await chalkpost.restart();
      await chalkpost.settle();
      expect([ann, bob].map(subjectsFor)).toEqual([['Homework'], ['Homework']]);
      for (const time of ['2027-03-06T08:00Z', '2027-03-06T19:00Z']) await chalkpost.travelTo(time);
      expect([ann, bob].map(subjectsFor)).toEqual([
        ['Homework', 'Reminder'],
        ['Homework', 'Overdue'],
      ]);
      expect(chalkpost.mail.to(bob.email)[1].text).toMatch(/is overdue[^]*Was due Thursday, 4 March/);
    });

    it('go on request to those who have the homework and owe it, in its thread', async () => {
      const { id, students } = await sendTo(['Ann', 'Bob', 'Cy'], { remindersEnabled: false });
      const [ann, bob, cy] = students;
      await handIn(chalkpost.mail.to(ann.email)[0].link, 'Done');
      await teacher.ok('POST', `/instances/${id}/remind`);
      await chalkpost.settle();
      await teacher.ok('POST', `/instances/${id}/recipients/${cy.id}/remind`);
      await chalkpost.settle();
      expect(students.map((student) => subjectsFor(student).length)).toEqual([1, 2, 3]);
      const [homework, reminder] = chalkpost.mail.to(bob.email);
      expect(reminder).toMatchObject({ inReplyTo: homework.messageId, references: homework.messageId });
      expect((await teacher.call('POST', `/instances/${id}/recipients/${ann.id}/remind`)).body.code).toBe(
        'nothing-owed',
      );
      expect((await recipientsOf(id)).map(({ lastReminderSent }) => lastReminderSent !== null)).toEqual([
        false,
        true,
        true,
      ]);
      expect(
        (await teacher.list('/activity')).filter(({ activityType }) => activityType === 'reminder_sent'),
      ).toHaveLength(1);
    });
  },
  { SMTP_CONNECTIONS: '1' },
);
