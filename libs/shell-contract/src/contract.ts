import type { ComponentType, ReactNode } from 'react';

/**
 * The shell and the remotes are released apart, so nothing here is ever removed or given a new meaning.
 * An addition raises this number. A shell runs every remote built against its own version or an older one.
 */
export const contractVersion = 2;

/** What the shell offers. A remote also renders inside the shell's router and query client. */
export interface Shell {
  readonly session: Session;
  readonly notify: (notice: Notice) => void;
  /** Opens a dialog of any remote, over the current page. It is kept in the address, as `dialog` and `input`. */
  readonly openDialog: <Name extends DialogName>(name: Name, input: DialogInputs[Name]) => void;
  readonly setBeta: (on: boolean) => void;
}

export interface Session {
  readonly teacherId: string;
  readonly fullName: string;
  readonly email: string;
  /** An IANA name. Every time on screen is shown in this zone, never in the browser's. */
  readonly timeZone: string;
  /** Whether beta features are offered. It lasts until the page is reloaded. */
  readonly beta: boolean;
}

export interface Notice {
  readonly tone: 'success' | 'info' | 'error';
  readonly message: string;
  readonly title?: string;
}

/**
 * Each dialog that can be opened from anywhere, as `remote/dialog`, with what it takes.
 * An input is a JSON object that travels in the address: ids and never names, and anyone can have typed it.
 */
export interface DialogInputs {
  'homework/assign': { readonly personId: string } | { readonly groupId: string };
  /** The plan picker. Since version 2, which also lets one dialog open over another. */
  'billing/upgrade': Record<string, never>;
}

export type DialogName = keyof DialogInputs;

export interface DialogProps<Name extends DialogName> {
  readonly input: DialogInputs[Name];
  readonly onClose: () => void;
}

/** The default export of the module that a remote exposes as `./remote`. */
export interface Remote {
  readonly contractVersion: number;
  /** Renders the page at the current address, or `notFound` if the remote has none there. */
  readonly Routes: ComponentType<{ shell: Shell; notFound: ReactNode }>;
  readonly Dialog: <Name extends DialogName>(
    props: DialogProps<Name> & { shell: Shell; name: Name },
  ) => ReactNode;
}
