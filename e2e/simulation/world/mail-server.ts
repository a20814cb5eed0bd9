import { SendFailure, Unconfirmed } from '@chalkpost/mail';
import { SECOND } from './time';

/** Stands in for SMTP. It notes each attempt as it sets off, since from then on nothing can call it back. */
export class MailServer {
  /** Those that the model has not seen yet. */
  attempts = [];
  underWay = new Set();
  downUntil = 0;

  constructor(world) {
    this.world = world;
  }

  get nextAnswer() {
    return Math.min(...[...this.underWay].map(({ answeredAt }) => answeredAt));
  }

  mailerFor(process) {
    return { transport: 'smtp', send: (message) => this.send(process, message) };
  }

  async send(process, message) {
    const { time, chance, stormy, tally } = this.world;
    process.step();
    const outcome = this.outcomeFor(message);
    const answeredAt = time.now + (stormy && chance.of(0.3) ? chance.between(1, 4) * SECOND : 0);
    const attempt = { message, process, outcome, at: time.now, answeredAt };
    tally.add(`mail ${outcome}`);
    this.attempts.push(attempt);
    this.underWay.add(attempt);
    if (stormy && chance.of(0.03)) process.fuse = chance.between(0, 12);
    await new Promise((resolve) => time.at(answeredAt, resolve));
    this.underWay.delete(attempt);
    process.step();
    if (outcome === 'refused') throw new SendFailure('550 No such user', 'recipient', true, '550');
    if (outcome === 'unanswered') throw new Unconfirmed('Connection closed', 'ECONNECTION');
    if (outcome !== 'accepted') throw new SendFailure('451 Try later', 'server', false, '451');
  }

  /** `unanswered`: the message arrives, and the connection drops before the server can say so. */
  outcomeFor({ to }) {
    const { time, chance, stormy } = this.world;
    if (stormy && time.now < this.downUntil) return 'deferred';
    if (to.address.startsWith('nobody')) return 'refused';
    return stormy ? chance.weighted({ accepted: 16, deferred: 3, unanswered: 1 }) : 'accepted';
  }
}
