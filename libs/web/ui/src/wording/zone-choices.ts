import { presentZone, zoneName } from '@chalkpost/contract';

/** Every zone once, in the order of their names. Those `inUse` keep their spelling, so that a form left alone changes nothing. */
export function zoneChoices(...inUse: string[]): string[] {
  const listed = ['UTC', ...Intl.supportedValuesOf('timeZone')].map(presentZone);
  const byName = new Map([...listed, ...inUse].map((zone) => [zoneName(zone), zone]));
  return [...byName].sort(([one], [other]) => one.localeCompare(other, 'en')).map(([, zone]) => zone);
}
