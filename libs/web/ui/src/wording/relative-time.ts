export function relativeTime(millisecondsAhead: number): string {
  const minutes = Math.floor(Math.abs(millisecondsAhead) / 60_000);
  if (minutes < 1) return 'Just now';
  return millisecondsAhead > 0 ? `in ${span(minutes)}` : `${span(minutes)} ago`;
}

function span(minutes: number) {
  const hours = Math.floor(minutes / 60);
  if (hours < 1) return `${minutes}m`;
  return hours < 24 ? `${hours}h` : `${Math.floor(hours / 24)}d`;
}
