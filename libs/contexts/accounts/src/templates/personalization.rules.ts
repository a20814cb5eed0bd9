import type { PricePlan } from '@chalkpost/contract';
import type { OpenAccount } from '../account/account-state.rules';
import { noBrand, type Brand } from './branding.rules';
import { noTemplates, type Templates } from './templates.rules';

export interface Personalization {
  templates: Templates;
  brand: Brand;
}

/**
 * What students see. Settings that the price plan does not include stay saved, and apply again after an
 * upgrade.
 */
export function personalizationOf(
  { templates, branding }: OpenAccount,
  { features }: PricePlan,
): Personalization {
  return {
    templates: features.includes('templates') ? templates : noTemplates,
    brand: features.includes('branding') ? branding.brand : noBrand,
  };
}
