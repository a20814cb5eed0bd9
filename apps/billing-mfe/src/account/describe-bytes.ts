export function describeBytes(bytes: number): string {
  const units = ['kB', 'MB', 'GB', 'TB'];
  const power = Math.min(Math.max(1, Math.floor(Math.log2(bytes) / 10)), units.length);
  return `${Math.ceil((bytes / 1024 ** power) * 10) / 10} ${units[power - 1]}`;
}
