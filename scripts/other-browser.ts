/** What the tests need of a browser that Playwright cannot drive. */
export interface OtherBrowser {
  /** The errors in the page's console, where the driver can read that. */
  errors?: string[];
  goto(address: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** The value of an expression in the page, which must be plain data or a promise of it. */
  evaluate(expression: string): Promise<unknown>;
  click(xpath: string): Promise<unknown>;
  pickFile(xpath: string, path: string): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}
