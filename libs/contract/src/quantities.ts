export const MEGABYTE = 1024 * 1024;

export function formatCount(count: number): string {
  return count.toLocaleString('en-US');
}

/** "1 file", "1,200 files". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

/** Of one file: "12 kB", "1.5 MB". */
export function describeSize(bytes: number): string {
  return bytes < MEGABYTE ? `${Math.ceil(bytes / 1024)} kB` : `${(bytes / MEGABYTE).toFixed(1)} MB`;
}
