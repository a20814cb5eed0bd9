import { formatCount } from '@chalkpost/contract';
import { Invalid } from '@chalkpost/rules';
import type { FastifyInstance } from 'fastify';
import type { SendError } from './problems';
import { MAX_DEPTH } from './validation';

/** The largest real requests are a student's form, a plan's 100 steps and a group's 5,000 members. */
const MAX_FIELDS = 200;
const MAX_OBJECTS = 1_000;
const MAX_VALUES = 20_000;

/**
 * Bounds the shape of every query and parsed body before any route sees it. What comes later recurses, and
 * class-transformer takes time by the square of an object's fields.
 */
export function limitRequestSize(fastify: FastifyInstance, sendError: SendError): void {
  fastify.addHook('preValidation', ({ query, body }, reply, done) => {
    const fault =
      faultOf('The query', query) ?? (Buffer.isBuffer(body) ? undefined : faultOf('The body', body));
    if (fault) sendError(reply, new Invalid(fault));
    else done();
  });
}

function faultOf(name: string, whole: unknown): string | undefined {
  let [objects, values] = [0, 0];
  const check = (value: unknown, depth: number): string | undefined => {
    if (++values > MAX_VALUES) return `${name} can have at most ${formatCount(MAX_VALUES)} values`;
    if (typeof value !== 'object' || value === null) return undefined;
    if (depth === MAX_DEPTH) return `${name} is nested too deeply`;
    if (++objects > MAX_OBJECTS)
      return `${name} can have at most ${formatCount(MAX_OBJECTS)} objects and lists`;
    if (!Array.isArray(value) && Object.keys(value).length > MAX_FIELDS)
      return `${name} can have at most ${MAX_FIELDS} fields${depth > 0 ? ' in one object' : ''}`;
    for (const item of Array.isArray(value) ? value : Object.values(value)) {
      const fault = check(item, depth + 1);
      if (fault) return fault;
    }
    return undefined;
  };
  return check(whole, 0);
}
