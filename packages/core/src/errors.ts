/** Input that cannot be analysed. Its message is for the user, and never quotes the prompt. */
export class InputError extends Error {
  override name = 'InputError';

  /** A JSON Pointer to the offending value, when there is one. */
  readonly path: string | undefined;

  /** Which of two compared requests is at fault. */
  input?: 'before' | 'after';

  /** By name, since the package's bundles each have a copy of this class. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return this === InputError
      ? value instanceof Error && value.name === 'InputError'
      : super[Symbol.hasInstance](value);
  }

  constructor(message: string, path?: string) {
    super(message);
    this.path = path;
  }
}
