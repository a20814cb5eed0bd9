import type Stripe from 'stripe';
import { ApiError } from './api-error';
import type { Sent } from './form';
import type { List } from './objects';

/** The objects of one kind, by id and in the order of their making. */
export class Collection<Item extends { id: string }> extends Map<string, Item> {
  constructor(private readonly kind: string) {
    super();
  }

  add(item: Item): Item {
    this.set(item.id, item);
    return item;
  }

  /** `param` names the parameter that held the id, where it did not come in the path. */
  find(id: string, param?: string): Item {
    const item = this.get(id);
    if (item) return item;
    const details = { code: 'resource_missing', param: param ?? 'id' };
    throw new ApiError(`No such ${this.kind}: '${id}'`, details, param ? 400 : 404);
  }

  newestFirst(wanted: (item: Item) => boolean = () => true): Item[] {
    return [...this.values()].filter(wanted).reverse();
  }

  page(
    { limit = '10', starting_after: after }: Sent<Stripe.PaginationParams>,
    wanted: (item: Item) => boolean,
  ): List<Item> {
    const size = Number(limit);
    if (!(size >= 1 && size <= 100)) throw new ApiError('Invalid limit: 1 to 100', { param: 'limit' });
    const all = this.newestFirst();
    const rest = all.slice(after ? all.indexOf(this.find(after, 'starting_after')) + 1 : 0).filter(wanted);
    return { object: 'list', data: rest.slice(0, size), has_more: rest.length > size, url: '' };
  }
}
