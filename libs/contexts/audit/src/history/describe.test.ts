import { describe as inWords, eventLabels } from './describe';
import { samples } from './sample.test-kit';

it('has a whole sentence for each shape of event, also after an erasure', () => {
  for (const { event } of samples) {
    for (const shown of [event, { ...event, personal: null }]) {
      const sentence = inWords(shown, () => 'Name', 'UTC');
      expect(sentence).toMatch(/^["A-Z\d].{9,}/);
      expect(sentence).not.toMatch(/undefined|null|NaN|Invalid|\[object/);
    }
  }
});

it('gives each type a label of its own', () => {
  expect(new Set(eventLabels.map(({ label }) => label)).size).toBe(eventLabels.length);
});
