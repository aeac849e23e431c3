import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";

interface ButtonProps extends ComponentProps<"button"> {
  primary?: boolean;
  quiet?: boolean;
}

/** A button in the book's look. It submits a form only if its `type` says so. */
export function Button({ primary, quiet, className, ...rest }: ButtonProps): ReactNode {
  const look = clsx("bb-button", primary && "bb-button--primary", quiet && "bb-button--quiet", className);
  return <button type="button" className={look} {...rest} />;
}
