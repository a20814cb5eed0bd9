import type { FactoryProvider, InjectionToken, Type } from '@nestjs/common';

/** A provider that gathers the instances of some classes under their names. The classes must be providers themselves. */
export function byName<Instance>(
  provide: InjectionToken,
  classes: [name: string, Type<Instance>][],
  wrap: (instances: Map<string, Instance>) => object = (instances) => instances,
): FactoryProvider {
  return {
    provide,
    inject: classes.map(([, type]) => type),
    useFactory: (...instances: Instance[]) =>
      wrap(new Map(classes.map(([name], index) => [name, instances[index] as Instance]))),
  };
}
