/** The server decides which actions are allowed, so that no screen repeats its rules. */
export function allows<Action extends string>(
  row: { allowedActions: Action[] },
  action: NoInfer<Action>,
): boolean {
  return row.allowedActions.includes(action);
}
