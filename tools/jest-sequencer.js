import Sequencer from '@jest/test-sequencer';

const LONG = /\/(kafka-bus|tenancy|faults|simulation|boundaries)\.test\.ts$/;

/**
 * On a fresh clone jest knows no durations, and takes small files for quick ones. A long one that starts last leaves
 * the other cores idle. Route tests come next, before the product's AsyncLocalStorages slow a worker's promises.
 */
export default class extends Sequencer {
  sort(tests) {
    const rank = ({ path }) => (LONG.test(path) ? 0 : path.endsWith('.tsx') ? 1 : 2);
    return super.sort(tests).sort((one, other) => rank(one) - rank(other));
  }
}
