/** The server has the rules. A screen only asks. */
export function allows<Action extends string>(
  row: { allowedActions: Action[] },
  action: NoInfer<Action>,
): boolean {
  return row.allowedActions.includes(action);
}
