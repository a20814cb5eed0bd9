let time = 0;

/** Orders requests and responses within this tab. The browser's clocks are too coarse for that. */
export function tick(): number {
  return ++time;
}
