import { randomUUID } from 'node:crypto';
import { uniqueAddress, until } from '@chalkpost/testing';

/** Long enough for a process to start twice on a busy machine. */
export const PATIENCE = 180_000;

/** More than a notifier has in flight, so that one which is killed leaves both begun and unbegun mail. */
const BACKLOG = 50;

export const HOMEWORK = {
  quick: { title: 'Wombat homework', instructions: 'Do it.' },
  dueDate: '2099-01-01',
};

/**
 * Teachers who keep adding a student and sending them homework. Like a load balancer and a careful
 * client, each repeats a request under its key, on the next server, until one acknowledges it.
 */
export class Load {
  people = [];
  /** One for each recipient. Nobody is sent two. */
  sendings = [];
  /** Every answer other than a success or a 503. */
  surprises = [];
  /** Requests that had to be made again. */
  repeated = 0;
  turn = 0;
  wanted = 0;
  workers = [];
  underWay = new Set();

  constructor(teachers, urls) {
    this.teachers = teachers;
    this.urls = urls;
  }

  /** Given the mail server, it pauses while mail is held up: a longer backlog would only take time to clear. */
  start(smtp?) {
    const mayGoOn = () =>
      !smtp || this.stopping || this.sendings.length < Math.max(this.wanted, smtp.received.length + BACKLOG);
    for (const teacher of this.teachers) {
      this.keepDoing(async () => {
        await until('the backlog of mail shrinks', mayGoOn, PATIENCE);
        await this.teach(teacher);
      });
    }
    return this;
  }

  keepDoing(step) {
    const work = async () => {
      while (!this.stopping) await step();
    };
    // `stop` throws what ends a worker.
    this.workers.push(work().catch((error) => (this.failure ??= error)));
  }

  async teach(teacher) {
    const { id: personId, email } = await this.addPerson(teacher);
    const id = await this.post(teacher, '/instances', { ...HOMEWORK, personId });
    this.sendings.push({ teacher, id, personId, email });
  }

  async addPerson(teacher) {
    const email = uniqueAddress('student');
    const person = { teacher, email, id: await this.post(teacher, '/people', { fullName: 'Wombat', email }) };
    this.people.push(person);
    return person;
  }

  async post(teacher, path, body) {
    const headers = { 'idempotency-key': randomUUID() };
    const request = (url) => teacher.call('POST', `${url}/api/v1${path}`, body, headers);
    return (await this.insist(path, [201, 202], request)).body.id;
  }

  insist(what, successes, request) {
    let tries = 0;
    const attempt = async () => {
      if (++tries === 2) this.repeated++;
      const answer = await request(this.urls[this.turn++ % this.urls.length]).catch(() => undefined);
      if (answer && ![...successes, 503].includes(answer.status)) this.surprises.push(answer.text);
      return successes.includes(answer?.status) && answer;
    };
    const acknowledged = until(`${what} is acknowledged`, attempt, PATIENCE);
    this.underWay.add(acknowledged);
    return acknowledged.finally(() => this.underWay.delete(acknowledged));
  }

  /** Waits for the requests that are under way now. */
  async catchUp() {
    await Promise.all(this.underWay);
  }

  /** Waits for some more sendings to be acknowledged, and answers with the last. */
  more(count = 6) {
    this.wanted = this.sendings.length + count;
    const last = this.wanted - 1;
    return until('more is acknowledged', () => this.sendings[last], PATIENCE);
  }

  async stop() {
    this.stopping = true;
    await Promise.all(this.workers);
    if (this.failure) throw this.failure;
  }
}
