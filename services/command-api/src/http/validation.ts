import { Invalid, NotFound, storable } from '@chalkpost/rules';
import {
  Param,
  ValidationPipe,
  type ArgumentMetadata,
  type PipeTransform,
  type ValidationError,
} from '@nestjs/common';

const ID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;
export const MAX_DEPTH = 5;
/** What one item of a list is called, by its class. */
export const itemNames = new Map<unknown, string>();

/** A body's unknown field is most likely a misspelt one, so it is refused. A query's is ignored. */
export class RequestValidation implements PipeTransform {
  private readonly options = {
    transform: true,
    whitelist: true,
    stopAtFirstError: true,
    // Nest would drop the faulty items, whose class gives their name.
    validationError: { value: true },
    exceptionFactory: toInvalid,
  };
  private readonly forBody = new ValidationPipe({ ...this.options, forbidNonWhitelisted: true });
  private readonly forQuery = new ValidationPipe(this.options);

  transform(value: unknown, metadata: ArgumentMetadata): unknown {
    if (metadata.type === 'query') return this.forQuery.transform(storable(value), metadata);
    if (metadata.type !== 'body') return value;
    // Where every field is optional, so is the body.
    if (value === undefined) return this.forBody.transform({}, metadata).catch(refuseNonObject);
    if (typeof value !== 'object' || value === null || Array.isArray(value)) refuseNonObject();
    refuseDeepNesting(value);
    return this.forBody.transform(storable(value), metadata);
  }
}

function refuseNonObject(): never {
  throw new Invalid('The body must be a JSON object');
}

/** Checked first, since everything after it recurses. */
export function refuseDeepNesting(value: unknown, depth = 0): void {
  if (typeof value !== 'object' || value === null) return;
  if (depth === MAX_DEPTH) throw new Invalid('The body is nested too deeply');
  for (const item of Object.values(value)) refuseDeepNesting(item, depth + 1);
}

/** What cannot be an id is as unknown as any other id. */
export function asId(value: unknown, what: string): string {
  if (typeof value !== 'string' || !ID.test(value)) throw new NotFound(what);
  return value;
}

export function IdParam(name: string, what: string): ParameterDecorator {
  return Param(name, { transform: (value: unknown) => asId(value, what) });
}

function toInvalid(errors: ValidationError[]): Invalid {
  return new Invalid(errors.flatMap(messagesOf).slice(0, 10).join('. '));
}

function messagesOf({ property, constraints = {}, children = [] }: ValidationError): string[] {
  if ('whitelistValidation' in constraints)
    return [`"${property.slice(0, 50)}" is not a field of this request`];
  return [...Object.values(constraints), ...children.flatMap(numbered)];
}

/** In a long list, a message must say which item it is about. */
function numbered(item: ValidationError): string[] {
  const name = itemNames.get((item.value as object | null)?.constructor);
  return messagesOf(item).map((message) =>
    name ? `${name} ${Number(item.property) + 1}: ${message}` : message,
  );
}
