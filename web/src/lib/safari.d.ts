// `tsconfig.json` stops at ES2022, because Safari 15.4 lacks most of ES2023. It does have this.
interface Array<T> {
  findLast(isWanted: (item: T, index: number) => unknown): T | undefined;
  findLastIndex(isWanted: (item: T, index: number) => unknown): number;
}
