// Preact takes any object as a child, and draws nothing for it. This makes a saying there an error.

import "preact";

type Child = string | number | bigint | boolean | null | undefined | NoSaying;
type NoSaying = object & { facts?: never; at?: (index: number) => Child };

declare module "preact" {
  namespace JSX {
    interface DOMAttributes<Target extends EventTarget> {
      children?: Child;
    }
  }
}
