import { Settings } from './settings';

const bytesOf = (STORAGE_PER_ACCOUNT) => new Settings({ STORAGE_PER_ACCOUNT }).storagePerAccount;

it('reads the storage for an account with a unit, in bytes, or as off', () => {
  expect(['1.5 GB', '500mb', '2GiB', '4096', 'off', undefined].map(bytesOf)).toEqual([
    1.5 * 2 ** 30,
    500 * 2 ** 20,
    2 ** 31,
    4096,
    Infinity,
    undefined,
  ]);
  for (const wrong of ['20', 'lots', '-1GB'])
    expect(() => bytesOf(wrong)).toThrow(/STORAGE_PER_ACCOUNT must be a size/);
});
