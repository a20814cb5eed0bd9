import { limits } from '@chalkpost/contract';
import type { StoredFile } from '@chalkpost/files/rules';
import { Invalid, TooLarge, withChanges } from '@chalkpost/rules';
import { Set } from 'immutable';

export interface Logo extends Omit<StoredFile, 'name'> {
  /** The SHA-256 of its bytes, by which it is recognised when a reply quotes it. */
  digest: string;
}

/** How students' mail and pages look. Null means Chalkpost's default. */
export interface Brand {
  /** As `#rrggbb`. */
  color: string | null;
  logo: Logo | null;
}

export interface BrandingSaved {
  type: 'BrandingSaved';
  data: Brand;
}

export interface Branding {
  brand: Brand;
  /** The digests of all past and present logos, since a reply may quote one that has been replaced. */
  logoDigests: Set<string>;
}

export const noBrand: Brand = { color: null, logo: null };
export const noBranding: Branding = { brand: noBrand, logoDigests: Set() };

/** The types that every mail client can show, and that cannot contain scripts. */
const LOGO_TYPES: Record<string, string | undefined> = {
  'image/png': 'image/png',
  'image/apng': 'image/png',
  'image/jpeg': 'image/jpeg',
  'image/gif': 'image/gif',
};

export function afterBrandingSaved({ logoDigests }: Branding, { data: brand }: BrandingSaved): Branding {
  return { brand, logoDigests: brand.logo ? logoDigests.add(brand.logo.digest) : logoDigests };
}

export function saveBranding({ brand }: Branding, { color, logo }: Partial<Brand>): BrandingSaved[] {
  const data = withChanges(brand, { color: color && checkedColor(color), logo });
  return data ? [{ type: 'BrandingSaved', data }] : [];
}

/** It goes into style sheets as it is, so nothing else may pass. */
export function checkedColor(color: string): string {
  if (!/^#[0-9a-f]{6}$/i.test(color))
    throw new Invalid('The color must be # and six hex digits, such as #23604a');
  return color.toLowerCase();
}

export function checkedLogo({ id, name, size, ...file }: StoredFile): Omit<Logo, 'digest'> {
  const mediaType = LOGO_TYPES[file.mediaType];
  if (!mediaType) throw new Invalid(`“${name}” is not a PNG, JPEG or GIF picture, which a logo must be.`);
  if (size > limits.logoBytes)
    throw new TooLarge(`“${name}” is too large. A logo can have at most ${limits.logoBytes / 1024} kB.`);
  return { id, mediaType, size };
}
