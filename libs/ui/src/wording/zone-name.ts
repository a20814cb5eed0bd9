/** `Intl` keeps the names that these zones had when it first listed them. The server's copy is in `libs/domain`. */
const renamed: Partial<Record<string, string>> = {
  'Africa/Asmera': 'Africa/Asmara',
  'America/Buenos_Aires': 'America/Argentina/Buenos_Aires',
  'America/Catamarca': 'America/Argentina/Catamarca',
  'America/Coral_Harbour': 'America/Atikokan',
  'America/Cordoba': 'America/Argentina/Cordoba',
  'America/Godthab': 'America/Nuuk',
  'America/Indianapolis': 'America/Indiana/Indianapolis',
  'America/Jujuy': 'America/Argentina/Jujuy',
  'America/Louisville': 'America/Kentucky/Louisville',
  'America/Mendoza': 'America/Argentina/Mendoza',
  'Asia/Calcutta': 'Asia/Kolkata',
  'Asia/Katmandu': 'Asia/Kathmandu',
  'Asia/Rangoon': 'Asia/Yangon',
  'Asia/Saigon': 'Asia/Ho_Chi_Minh',
  'Atlantic/Faeroe': 'Atlantic/Faroe',
  'Europe/Kiev': 'Europe/Kyiv',
  'Europe/Uzhgorod': 'Europe/Kyiv',
  'Europe/Zaporozhye': 'Europe/Kyiv',
  'Pacific/Enderbury': 'Pacific/Kanton',
  'Pacific/Ponape': 'Pacific/Pohnpei',
  'Pacific/Truk': 'Pacific/Chuuk',
};

/** An IANA name as it is today, fit to show: "Asia/Ho Chi Minh". */
export function zoneName(timeZone: string): string {
  return (renamed[timeZone] ?? timeZone).replaceAll('_', ' ');
}

/** Every zone once, in the order of their names. Those `inUse` keep their spelling, so that a form left alone changes nothing. */
export function zoneChoices(...inUse: string[]): string[] {
  const listed = ['UTC', ...Intl.supportedValuesOf('timeZone')].map((zone) => renamed[zone] ?? zone);
  const byName = new Map([...listed, ...inUse].map((zone) => [zoneName(zone), zone]));
  return [...byName].sort(([one], [other]) => one.localeCompare(other, 'en')).map(([, zone]) => zone);
}
