import type { ComponentType, ReactNode } from 'react';
import type { RouteObject } from 'react-router';

/**
 * The shell and the remotes are released apart, so nothing here is ever removed or given a new meaning.
 * An addition raises this number. A shell runs every remote built against its own version or an older one.
 */
export const contractVersion = 5;

/** What the shell offers. A remote also renders inside the shell's router, with a query client of its own. */
export interface Shell {
  readonly session: Session;
  readonly notify: (notice: Notice) => void;
  /** Opens a dialog of any remote, over the current page. It is kept in the address, as `dialog` and `input`. */
  readonly openDialog: <Name extends DialogName>(name: Name, input: DialogInputs[Name]) => void;
  readonly setBeta: (on: boolean) => void;
  /** Hides the top bar and the sidebar. A page calls it through `useFullScreen`, which brings them back. */
  readonly setFullScreen: (on: boolean) => void;
  /** Shows the widgets that any app has declared for this slot. */
  readonly Slot: <Name extends SlotName>(props: SlotProps<Name>) => ReactNode;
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
  /** A button, such as Undo, which runs once and dismisses the notice. The page may be gone by then. */
  readonly action?: { readonly label: string; readonly run: () => void };
}

/**
 * Each dialog that can be opened from anywhere, as `remote/dialog`, with what it takes.
 * The shell passes any on, so a new one raises no version, and a remote can add its own by `declare module`.
 * An input is a JSON object that travels in the address: ids and never names, and anyone can have typed it.
 */
export interface DialogInputs {
  'homework/assign': { readonly personId: string } | { readonly groupId: string };
  /** How each question of a sent worksheet went. */
  'homework/results': { readonly instanceId: string };
  /** The picker of price plans. */
  'billing/upgrade': Record<string, never>;
}

export type DialogName = keyof DialogInputs;

export interface DialogProps<Name extends DialogName> {
  readonly input: DialogInputs[Name];
  readonly onClose: () => void;
}

/** Each place on a page that other apps can fill with a widget, and what a widget there is given. */
export interface SlotInputs {
  /** On every page, beside the account menu. */
  'frame/top-bar': object;
  /** On every page, above the content. */
  'frame/banner': object;
  /** Beside the teacher's name. */
  'account/badge': object;
  /** At the end of `/account`. */
  'account/bottom': object;
  'dashboard/top': object;
  'dashboard/main': object;
  'dashboard/side': object;
  'person/actions': { readonly personId: string; readonly fullName: string; readonly unsubscribed: boolean };
  'person/main': { readonly personId: string };
  'person/side': { readonly personId: string };
  'group/main': { readonly groupId: string };
  'group/side': { readonly groupId: string };
}

export type SlotName = keyof SlotInputs;

export interface SlotProps<Name extends SlotName> {
  readonly name: Name;
  readonly input: SlotInputs[Name];
  /** Where there is no room for a message: a widget that is loading or has failed shows nothing. */
  readonly quiet?: boolean;
}

export interface NavigationEntry {
  /** The first `primary` entry is the dashboard's primary button. A `command` is only in the search palette. */
  readonly place: 'sidebar' | 'account-menu' | 'dashboard-header' | 'quick-actions' | 'primary' | 'command';
  readonly to: string;
  readonly label: string;
  /** A component that draws an `<svg>`, such as one of lucide-react. */
  readonly icon: ComponentType<{ size?: number }>;
  /** The entries of all apps in one place are sorted by it. */
  readonly order: number;
  /** Offered only while beta features are on. */
  readonly inBeta?: boolean;
}

export type SearchKind = 'person' | 'group' | 'assignment' | 'instance';

/** Where the search palette leads for one kind of result. */
export interface SearchLink {
  readonly kind: SearchKind;
  /** `{id}` and `{assignmentId}` stand for those fields of the result. */
  readonly to: string;
  readonly icon: ComponentType<{ size?: number }>;
  /** Makes this a command on the result, such as `Send homework to {title}`. Without it, this opens the result. */
  readonly label?: string;
}

/** All that an app adds to the product. The build copies it, without the code, into the app's manifest. */
export interface RemoteParts {
  /** With whole paths, such as `/people`. A remote owns every address under their first segments. */
  readonly routes: RouteObject[];
  readonly navigation?: NavigationEntry[];
  readonly search?: SearchLink[];
  readonly dialogs?: { [Name in DialogName]?: ComponentType<DialogProps<Name>> };
  readonly widgets?: { [Name in SlotName]?: ComponentType<SlotInputs[Name]> };
}

/** The default export of the module that a remote exposes as `./remote`. */
export interface Remote {
  readonly contractVersion: number;
  readonly parts: RemoteParts;
  /** Renders the page at the current address, or `notFound` if the remote has none there. */
  readonly Routes: ComponentType<{ shell: Shell; notFound: ReactNode }>;
  readonly Dialog: <Name extends DialogName>(
    props: DialogProps<Name> & { shell: Shell; name: Name },
  ) => ReactNode;
  /** Renders nothing if the remote has no widget for the slot. */
  readonly Widget: <Name extends SlotName>(props: SlotProps<Name> & { shell: Shell }) => ReactNode;
}
