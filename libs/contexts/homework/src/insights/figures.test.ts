import { withFigures } from './figures';

it('rounds nothing to all or to none', () => {
  expect(withFigures({ onTime: 1, late: 998, tickedOff: 0, missing: 1 })).toMatchObject({
    completion: 99,
    punctuality: 1,
  });
});
