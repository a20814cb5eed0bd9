import { startEventStoreStub } from '@chalkpost/testing';
import { EventStoreDbLog } from './eventstoredb-log';

/** Call at the top of a test file. Whatever a test opens through it is closed after that test. */
export function stubs() {
  const cleanUps = [];
  afterEach(async () => {
    for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
  });

  async function start(options) {
    const stub = await startEventStoreStub(options);
    cleanUps.push(stub.stop);
    return stub;
  }

  async function connect(url) {
    const log = await EventStoreDbLog.connect(url);
    cleanUps.push(() => log.close());
    return log;
  }

  async function open() {
    const stub = await start();
    return { stub, log: await connect(stub.url) };
  }

  return { start, connect, open, afterwards: (cleanUp) => cleanUps.push(cleanUp) };
}

/** A hook that returns these values one after another, and then nothing. */
export const inTurn =
  (...answers) =>
  () =>
    answers.shift();

export const ids = (events) => events.map(({ id }) => id);

export const failureOf = (promise) =>
  promise.then(
    () => Promise.reject(new Error('It did not fail')),
    (error) => error,
  );
