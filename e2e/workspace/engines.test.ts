import { readFileSync } from 'node:fs';
import semver from 'semver';

const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
const oldestNode = semver.minVersion(packages[''].engines.node).version;

it.each([oldestNode, '22.22.0', '24.11.0'])('every runtime package supports Node %s', (node) => {
  const unfit = Object.entries(packages).filter(
    ([, { dev, engines }]) => !dev && engines?.node && !semver.satisfies(node, engines.node),
  );
  // To fix this, pin an older release, or name one under `overrides` in package.json.
  expect(unfit.map(([path, { engines }]) => `${path} needs ${engines.node}`)).toEqual([]);
});
