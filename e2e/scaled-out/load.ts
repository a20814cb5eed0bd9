import { randomUUID } from 'node:crypto';
import { uniqueAddress, until } from '@chalkpost/testing';

/**
 * Teachers who keep adding a student and sending them homework. Like a load balancer and a careful
 * client, each repeats a request under its key, on the next server, until one acknowledges it.
 */
export class Load {
  people = [];
  sendings = [];
  /** Every answer other than a success or a 503. */
  surprises = [];
  turn = 0;

  constructor(teachers, urls) {
    this.urls = urls;
    this.running = Promise.all(teachers.map((teacher) => this.work(teacher)));
  }

  async work(teacher) {
    while (!this.stopping) {
      const email = uniqueAddress('student');
      const personId = await this.post(teacher, '/people', { fullName: 'Wombat', email });
      this.people.push({ teacher, id: personId });
      const quick = { title: 'Wombat homework', instructions: 'Do it.' };
      const id = await this.post(teacher, '/instances', { quick, personId, dueDate: '2099-01-01' });
      this.sendings.push({ teacher, id, email });
    }
  }

  post(teacher, path, body) {
    const headers = { 'idempotency-key': randomUUID() };
    const attempt = async () => {
      const url = this.urls[this.turn++ % this.urls.length];
      const answer = await teacher.call('POST', `${url}/api/v1${path}`, body, headers).catch(() => undefined);
      if (answer && ![201, 202, 503].includes(answer.status)) this.surprises.push(answer.text);
      return answer?.body?.id;
    };
    return until(`${path} is acknowledged`, attempt, 120_000);
  }

  /** Waits for some more sendings to be acknowledged, and answers with the last. */
  more(count = 6) {
    const last = this.sendings.length + count - 1;
    return until('more is acknowledged', () => this.sendings[last]);
  }

  async stop() {
    this.stopping = true;
    await this.running;
  }
}
