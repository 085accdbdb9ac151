import type { ComponentProps } from "preact";

interface Props extends Omit<ComponentProps<"button">, "class" | "children"> {
  label: string;
  /** Further classes, such as "primary large" or "outline". */
  look?: string;
  /** With this it is a link that looks like a button. */
  href?: string;
}

export function Button({ label, look, href, ...rest }: Props) {
  const Control = (href ? "a" : "button") as "button";
  const purpose = href ? { href } : { type: "button" as const };
  return (
    <Control class={look ? `button ${look}` : "button"} {...purpose} {...rest}>
      {label}
    </Control>
  );
}
