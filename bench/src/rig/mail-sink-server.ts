import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import type { Accepted, Question } from './mail-sink';
import { machineTime } from './timing';

const newestTo = new Map<string, Accepted>();
let last: Accepted = { count: 0, at: 0, source: '' };
let open: Question | undefined;

function answerIfKnown(): void {
  const answer = open && ('count' in open ? last.count >= open.count && last : newestTo.get(open.address));
  if (!answer) return;
  open = undefined;
  process.send?.(answer);
}

const server = new SMTPServer({
  authOptional: true,
  disabledCommands: ['STARTTLS'],
  disableReverseLookup: true,
  onData(stream, { envelope }, done) {
    text(stream).then((source) => {
      last = { count: last.count + 1, at: machineTime(), source };
      for (const { address } of envelope.rcptTo) newestTo.set(address, last);
      done();
      answerIfKnown();
    }, done);
  },
});
// A product that is stopped resets its connections.
server.on('error', () => undefined);

await once(process, 'message');
await once(server.listen(0, '127.0.0.1'), 'listening');
process.on('disconnect', () => process.exit());
process.on('message', (question: Question) => {
  open = question;
  answerIfKnown();
});
process.send?.((server.server.address() as AddressInfo).port);
