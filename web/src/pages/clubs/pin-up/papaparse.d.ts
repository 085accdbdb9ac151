// All that we use of it. Its published types would bring in Node's.
declare module "papaparse" {
  export function unparse(
    rows: string[][],
    options: { delimiter: string; quotes: (text: string) => boolean },
  ): string;
}
