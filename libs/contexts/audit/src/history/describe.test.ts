import { describe as inWords, eventLabels, stepKindOf } from './describe';
import { samples } from './sample.test-kit';

it('has a whole sentence for each shape of event, also after an erasure', () => {
  for (const { event } of samples) {
    for (const shown of [event, { ...event, personal: null }]) {
      const sentence = inWords(shown, 'Ada', () => 'Name', 'UTC');
      expect(sentence).toMatch(/^["A-Z\d].{9,}/);
      expect(sentence).not.toMatch(/undefined|null|NaN|Invalid|\[object/);
    }
  }
});

it('speaks of no machinery in what it does not fold', () => {
  const shown = samples.filter(({ event }) => stepKindOf(event) === null);
  expect(shown.length).toBeLessThan(samples.length);
  for (const { event } of shown)
    expect(inWords(event, 'Ada', () => 'Name', 'UTC')).not.toMatch(
      /instance|recipient|usage|reserved|queued/i,
    );
});

it('gives each type a label of its own', () => {
  expect(new Set(eventLabels.map(({ label }) => label)).size).toBe(eventLabels.length);
});
