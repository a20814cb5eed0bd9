// Loaded into the product's process with `--import`, to move its clock by CLOCK_SHIFT milliseconds.
const shift = Number(process.env.CLOCK_SHIFT);
const realNow = Date.now;

Date.now = () => realNow() + shift;
globalThis.Date = new Proxy(Date, {
  construct: (RealDate, given, kind) =>
    Reflect.construct(RealDate, given.length > 0 ? given : [Date.now()], kind),
});
