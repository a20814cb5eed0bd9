const second = 1000;
const minute = 60 * second;
const hour = 60 * minute;
const day = 24 * hour;

const strides = [second, 10 * second, minute, 10 * minute, hour, 6 * hour];
const mostStops = 500;

export interface Timeline {
  /** Stops count from 0, which is before the first event, to this one, which is the end. */
  lastStop: number;
  timeAt: (stop: number) => number;
  stopAt: (time: number) => number;
}

/** Stops at round times, and few enough of them that the arrow keys get somewhere. */
export function timeline(first: number, end: number): Timeline {
  const stride = strides.find((candidate) => (end - first) / candidate <= mostStops) ?? day;
  const start = Math.floor((first - 1) / stride) * stride;
  const lastStop = Math.max(1, Math.ceil((end - start) / stride));
  return {
    lastStop,
    timeAt: (stop) => Math.min(start + stop * stride, end),
    stopAt: (time) =>
      time >= end ? lastStop : Math.min(Math.max(Math.round((time - start) / stride), 0), lastStop),
  };
}
