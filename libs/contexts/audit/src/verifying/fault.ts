/** The history is not what it claims to be. The message names the place. */
export class HistoryFault extends Error {}
