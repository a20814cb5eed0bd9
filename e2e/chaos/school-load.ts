import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { HOMEWORK, Load } from '../scaled-out/load';

/** More than a notifier has in hand, so that a kill can reach the bound on repeats. */
const CLASS_SIZE = 30;
const STUDENTS_AT_ONCE = 2;

/** Adds a teacher who sends to whole classes, and students who hand in an answer and a file by their link. */
export class SchoolLoad extends Load {
  groups = [];
  handIns = [];
  mailRead = 0;
  answered = new Set();

  constructor(teachers, urls, smtp) {
    super(teachers, urls);
    this.smtp = smtp;
  }

  start() {
    this.keepDoing(() => this.teachClass(this.teachers[0]));
    for (let n = 0; n < STUDENTS_AT_ONCE; n++) this.keepDoing(() => this.study());
    return super.start();
  }

  async teachClass(teacher) {
    const students = [];
    while (students.length < CLASS_SIZE)
      students.push(...(await Promise.all([1, 2, 3].map(() => this.addPerson(teacher)))));
    const memberIds = students.map(({ id }) => id);
    const groupId = await this.post(teacher, '/groups', { name: `Class ${this.groups.length}`, memberIds });
    this.groups.push(groupId);
    const id = await this.post(teacher, '/instances', { ...HOMEWORK, groupId });
    this.sendings.push(...students.map(({ id: personId, email }) => ({ teacher, id, personId, email })));
  }

  /** The form has no idempotency key: a student whose page did not load sends the same work again. */
  async study() {
    const mail = this.smtp.received[this.mailRead];
    if (!mail) return setTimeout(15);
    this.mailRead++;
    const [email] = mail.recipients;
    if (!email.startsWith('student') || this.answered.has(email)) return;
    this.answered.add(email);

    const answer = randomUUID();
    const body = new FormData();
    body.append('answer', answer);
    body.append('files', new Blob([answer]), 'work.txt');
    await this.insist('a hand-in', [303], async (url) => {
      const response = await fetch(url + new URL(mail.link).pathname, {
        method: 'POST',
        body,
        redirect: 'manual',
      });
      return { status: response.status, text: await response.text() };
    });
    this.handIns.push({ email, answer });
  }
}
